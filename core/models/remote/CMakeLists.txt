find_package(Qt6Keychain REQUIRED)
workset_library(remote LINK workset_net workset_wire)
target_link_libraries(workset_remote PRIVATE Qt6Keychain::Qt6Keychain)
