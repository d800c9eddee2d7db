workset_library(present WIDGETS MOC LINK workset_lesson_window)
