// Describes one member of a struct as a bounded number, so that a table can drive checks, files and menus.
#pragma once

#include <span>
#include <string_view>
#include <type_traits>

namespace wallkick {

template <class Owner>
struct Field {
    std::string_view name;
    std::string_view help;
    int min = 0;
    int max = 1;
    int step = 1;                              // of a menu's arrow keys
    std::span<const std::string_view> choices; // the names of an enum's values
    bool is_switch = false;
    int (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, int) = nullptr;

    constexpr bool allows(long long value) const { return value >= min && value <= max; }
};

template <class Owner, class Value>
Owner owner_of(Value Owner::*);

template <auto Member, class Owner = decltype(owner_of(Member))>
constexpr Field<Owner> number_field(std::string_view name, std::string_view help, int min, int max, int step = 1) {
    using Value = std::remove_reference_t<decltype(Owner{}.*Member)>;
    constexpr auto get = [](const Owner& owner) { return static_cast<int>(owner.*Member); };
    constexpr auto set = [](Owner& owner, int value) { owner.*Member = static_cast<Value>(value); };
    return {name, help, min, max, step, {}, std::is_same_v<Value, bool>, get, set};
}

template <auto Member>
constexpr auto switch_field(std::string_view name, std::string_view help) {
    return number_field<Member>(name, help, 0, 1);
}

template <auto Member>
constexpr auto choice_field(std::string_view name, std::string_view help, std::span<const std::string_view> choices) {
    auto field = number_field<Member>(name, help, 0, static_cast<int>(choices.size()) - 1);
    field.choices = choices;
    return field;
}

} // namespace wallkick
