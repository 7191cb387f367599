#pragma once

namespace lockstep::platform {

/// Opens the canvas through SDL with a WebGL 2 context. Returns false where there is none to be had.
bool openWindow();

}  // namespace lockstep::platform
