workset_tests(importers LINK workset_import)
