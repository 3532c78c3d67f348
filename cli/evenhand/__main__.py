from evenhand.main import main

main()
