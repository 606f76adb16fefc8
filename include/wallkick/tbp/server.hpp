// Our bot, for any front end that speaks the Tetris Bot Protocol.
#pragma once

namespace wallkick {

// Serves on standard input and output until `quit` or the end of input, and thinks for up to `ms` of CPU time
// on each `suggest`. Throws BadInput for a malformed message or an impossible move.
void serve_bot(int ms);

} // namespace wallkick
