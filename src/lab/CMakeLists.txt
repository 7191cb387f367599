lockstep_room(lab lockstep_core)
