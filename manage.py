#!/usr/bin/env python
from handoffsite.cli import main

if __name__ == "__main__":
    main()
