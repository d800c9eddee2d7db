add_subdirectory(highlight)
