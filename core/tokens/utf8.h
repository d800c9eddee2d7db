#pragma once

#include <QByteArrayView>

namespace workset {

struct Utf8Character {
    static constexpr char32_t replacement = 0xFFFD;

    char32_t code = replacement;
    int size = 1;
};

/// The character that starts at `at`. What is invalid reads as U+FFFD, one for each maximal part of a sequence, as
/// Unicode recommends and Python does.
inline Utf8Character characterAt(QByteArrayView utf8, qsizetype at)
{
    const auto lead = uchar(utf8.data()[at]);
    if (lead < 0x80)
        return {lead, 1};
    if (lead < 0xC2 || lead > 0xF4)
        return {};
    const int size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uchar least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uchar most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    char32_t code = lead & (0x7F >> size);
    for (int i = 1; i < size; ++i, least = 0x80, most = 0xBF) {
        const uchar next = at + i < utf8.size() ? uchar(utf8.data()[at + i]) : 0;
        if (next < least || next > most)
            return {.size = i};
        code = code << 6 | (next & 0x3F);
    }
    return {code, size};
}

} // namespace workset
