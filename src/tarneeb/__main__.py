import sys


def main() -> None:
    try:
        from tarneeb.cli.main import run  # Here, since loading takes long enough to interrupt.

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
