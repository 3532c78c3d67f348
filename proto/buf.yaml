version: v2
lint:
  use: [STANDARD]
  # Python needs one top-level package, and the API's own name is shorter than that package's.
  except: [PACKAGE_DIRECTORY_MATCH]
breaking:
  use: [FILE]
