"""PDF/UA-1 (ISO 14289-1), whose clauses the comments here cite.

LibreOffice claims it for every PDF. These modules mend the slips that it is known to make, and leave the
claim only if all that the file holds is known to conform. What they do not know counts against the claim.
"""
