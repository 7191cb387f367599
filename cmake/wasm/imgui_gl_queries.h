// Put before Dear ImGui's GL back end. Each frame it reads the GL state so as to restore it, and some of
// those reads wait for the graphics process. The page sets all that it needs itself, so any valid value does.
#pragma once

#include <GLES3/gl3.h>

inline void getIntegersWithoutWaiting(GLenum name, GLint* values) {
    switch (name) {
        case GL_VIEWPORT:
        case GL_SCISSOR_BOX: values[0] = values[1] = values[2] = values[3] = 0; break;
        case GL_BLEND_SRC_RGB:
        case GL_BLEND_DST_RGB:
        case GL_BLEND_SRC_ALPHA:
        case GL_BLEND_DST_ALPHA: *values = GL_ONE; break;
        case GL_BLEND_EQUATION_RGB:
        case GL_BLEND_EQUATION_ALPHA: *values = GL_FUNC_ADD; break;
        default: glGetIntegerv(name, values);
    }
}

#define glGetIntegerv getIntegersWithoutWaiting
