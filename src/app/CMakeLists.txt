lockstep_room(app lockstep_lab)
lockstep_embed(lockstep_app ${PROJECT_SOURCE_DIR}/listings ${CMAKE_CURRENT_SOURCE_DIR}/code/listings)
