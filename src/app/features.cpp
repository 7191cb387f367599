#include "app/exchange/opening.hpp"
#include "app/session.hpp"
#include "app/stepping/frontier.hpp"

namespace lockstep::app {

// Earlier features are asked first for keys, work and the board.
void Session::addFeatures() {
    add<Frontier>();
    add<Opening>();
}

}  // namespace lockstep::app
