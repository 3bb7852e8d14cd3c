"""Making room for larger type: the work behind the fixes of page-fit, floating-object and typed-layout."""
