# Opt-in: `run` builds and starts this program. No file here ends in _test.cpp, so CTest does not know it.
workset_tests(real LINK workset_remote workset_loopback)
set_target_properties(test_real PROPERTIES EXCLUDE_FROM_ALL ON)
