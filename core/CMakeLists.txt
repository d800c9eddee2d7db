# A folder may include only those before it. .ci/check_layers.py reads this list.
set(core_folders base net trace tokens analysis wire capture workspace retrieval notes compress context tools models agent lab lessons)

foreach(folder ${core_folders})
    add_subdirectory(${folder})
endforeach()
