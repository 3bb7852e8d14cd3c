"""Where the handoutkit command starts. Nothing is loaded until Ctrl+C can be met without a traceback."""


def main() -> None:
    try:
        from handoutkit.cli.stopping import stopping_cleanly

        with stopping_cleanly():
            from handoutkit.cli.command_line import run

            run()
    except KeyboardInterrupt:  # it came before the handlers were in place
        raise SystemExit(130) from None
