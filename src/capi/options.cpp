#include "options.hpp"

#include "wallkick/engine/error.hpp"
#include "wallkick/engine/fumen.hpp"
#include "wallkick/engine/notation.hpp"

#include <charconv>

namespace wallkick::capi {
namespace {

constexpr std::array<std::string_view, 2> switch_names{"off", "on"};
constexpr std::array own_fields{switch_field<&Options::half_turns>("half_turns", "Whether placements may use them")};

int named_value(std::string_view name, std::span<const std::string_view> choices, std::string_view text) {
    const auto found = std::find(choices.begin(), choices.end(), text);
    if (found != choices.end())
        return static_cast<int>(found - choices.begin());
    std::string message = std::string(name) + " cannot be " + excerpt(text) + "; it is one of:";
    for (const std::string_view choice : choices)
        message.append(" ").append(choice);
    throw BadInput(message);
}

template <class Owner>
int value_of(const Field<Owner>& field, std::string_view text) {
    if (field.is_switch || !field.choices.empty())
        return named_value(field.name, field.is_switch ? switch_names : field.choices, text);
    int value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end || !field.allows(value))
        throw BadInput(std::string(field.name) + " cannot be " + excerpt(text) + "; it is a number from " +
                       std::to_string(field.min) + " to " + std::to_string(field.max));
    return value;
}

// False if no field has that name.
template <class Owner>
bool set_field(std::span<const Field<Owner>> fields, Owner& owner, std::string_view name, std::string_view text) {
    const auto field = std::find_if(fields.begin(), fields.end(), [&](const auto& each) { return each.name == name; });
    if (field != fields.end())
        field->set(owner, value_of(*field, text));
    return field != fields.end();
}

void set_option(Options& options, std::string_view word) {
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos)
        throw BadInput("the rule " + excerpt(word) + " is not of the form name=value");
    const std::string_view name = word.substr(0, equals);
    const std::string_view text = word.substr(equals + 1);
    if (name == "board")
        load_position(text, options.setup);
    else if (name == "queue")
        options.setup.queue = parse_queue(text);
    else if (!set_field(rule_fields(), options.setup.rules, name, text) &&
             !set_field(handling_fields(), options.handling, name, text) &&
             !set_field<Options>(own_fields, options, name, text))
        throw BadInput("there is no rule " + excerpt(name));
}

} // namespace

Options parse_options(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    Options options;
    for (std::size_t start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(spaces, start);
        set_option(options, text.substr(start, end - start));
        start = text.find_first_not_of(spaces, end);
    }
    return options;
}

} // namespace wallkick::capi
