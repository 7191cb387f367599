lockstep_room(render lockstep_app)
lockstep_embed(lockstep_render ${PROJECT_SOURCE_DIR}/shaders)
