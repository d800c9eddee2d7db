# A folder may include only those before it. .ci/check-layers reads this list.
set(core_folders base net trace tokens analysis wire capture workspace retrieval context tools models agent lab)

foreach(folder ${core_folders})
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
