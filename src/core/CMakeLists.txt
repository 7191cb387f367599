lockstep_room(core)
add_library(lockstep::core ALIAS lockstep_core)
