// libFuzzer's way into each parser written here; WALLKICK_FUZZ names which. A parser may refuse its input with
// BadInput. What it accepts must be usable, and must survive being written and read again.
#include "wallkick/app/visitor.hpp"
#include "wallkick/engine/error.hpp"
#include "wallkick/engine/fumen.hpp"
#include "wallkick/engine/notation.hpp"
#include "wallkick/engine/text.hpp"
#include "wallkick/lobby/message.hpp"
#include "wallkick/play/summary.hpp"
#include "wallkick/replay/format.hpp"
#include "wallkick/term/decoder.hpp"

#include <cstdlib>
#include <map>

using namespace wallkick;

namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

std::string key_names(std::string_view bytes, std::size_t bytes_a_read) {
    Decoder decoder(50);
    std::string names;
    for (std::size_t at = 0; at < bytes.size(); at += bytes_a_read)
        for (const Decoded& item : decoder.feed(bytes.substr(at, bytes_a_read), 0))
            if (const auto* const key = std::get_if<Key>(&item))
                names += chord_name(key->chord);
    return names;
}

void fuzz_keys(std::string_view bytes) {
    require(key_names(bytes, 1) == key_names(bytes, bytes.size() + 1));
    if (const auto chord = parse_chord(bytes))
        require(parse_chord(chord_name(*chord)) == chord);
}

void play(const Replay& replay) {
    const Recording recording(replay);
    Technique technique;
    technique.update(recording.sides.front());
    main_figures(summarize(recording, technique.total()));
}

// The checksum is put right, or hardly any input would get past it.
void fuzz_replay(std::string_view bytes) {
    ByteWriter file{std::string(bytes.substr(0, bytes.size() - std::min<std::size_t>(bytes.size(), 8)))};
    file.word(hash_of(file.bytes));
    const Replay replay = decode_replay(file.bytes);
    require(decode_replay(encode_replay(replay)) == replay);
    play(replay);
}

void fuzz_rows(std::string_view text) {
    const std::size_t middle = std::min(text.find('|'), text.size());
    const Setup setup{.matrix = parse_rows(text.substr(0, middle)),
                      .queue = parse_queue(text.substr(std::min(middle + 1, text.size())))};
    require(parse_rows(format_rows(setup.matrix)) == setup.matrix);
    Game(setup).apply(Action::HardDrop);
}

void fuzz_fumen(std::string_view text) {
    Setup setup;
    load_position("v115@" + std::string(text), setup);
    require(decode_fumen(encode_fumen(setup.matrix, "")).field == setup.matrix);
    decode_fumen(position_as_fumen(Game(setup)));
}

void fuzz_lobby(std::string_view bytes) {
    const Message message = decode_message(bytes);
    require(encode_message(decode_message(encode_message(message))) == encode_message(message));
    if (const auto* const moves = std::get_if<Moves>(&message))
        Timeline(standard_game("versus", 1).setup).follow(moves->update);
    if (const auto* const replay = std::get_if<Replay>(&message))
        play(*replay);
}

void fuzz_command(std::string_view text) {
    key_fingerprint(text);
    const Request request = parse_request(text);
    require((request.command + request.mode).find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto target =
        std::map<std::string_view, void (*)(std::string_view)>{
            {"keys", fuzz_keys},   {"replay", fuzz_replay}, {"rows", fuzz_rows},
            {"fumen", fuzz_fumen}, {"lobby", fuzz_lobby},   {"command", fuzz_command},
        }
            .at(std::getenv("WALLKICK_FUZZ"));
    try {
        target({reinterpret_cast<const char*>(data), size});
    } catch (const BadInput& refusal) {
        // It may be shown on someone's screen.
        for (const char c : std::string_view(refusal.what()))
            require(c >= ' ' && c <= '~');
    }
    return 0;
}
