from askproof.interfaces.cli import main

main()
