workset_library(lesson_window WIDGETS MOC LINK workset_state workset_lessons)
