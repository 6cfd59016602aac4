from firefight.cli.main import main

main()
