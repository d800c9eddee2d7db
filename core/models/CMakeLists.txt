add_subdirectory(explorer)
add_subdirectory(remote)
add_subdirectory(script)
add_subdirectory(human)
