"""pymap has no `python -m` entry of its own."""

from pymap.main import main

if __name__ == "__main__":
    main()
