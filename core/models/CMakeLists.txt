add_subdirectory(remote)
add_subdirectory(script)
