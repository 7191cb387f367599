#include "app/exchange/opening.hpp"
#include "app/session.hpp"
#include "app/stepping/frontier.hpp"
#include "app/what_if/what_if.hpp"

namespace lockstep::app {

// Earlier features are asked first for keys, work and the board.
void Session::addFeatures() {
    add<Frontier>();
    add<Opening>();
    add<WhatIf>();
}

}  // namespace lockstep::app
