#include "core/tokens/splitter.h"

namespace workset {
namespace {

enum ByteClass : quint8 {
    Lower = 1,
    Upper = 2,
    Digit = 4,
    Blank = 8,
    Newline = 16,
    Slash = 32,
    OtherSymbol = 64,
    NotAscii = 128,
    Letter = Lower | Upper,
    Space = Blank | Newline,
    Symbol = Slash | OtherSymbol,
};

constexpr auto byteClasses = [] {
    std::array<quint8, 256> classes{};
    const auto assign = [&](int first, int last, ByteClass value) {
        std::fill(classes.begin() + first, classes.begin() + last + 1, value);
    };
    assign(0, 127, OtherSymbol);
    assign(128, 255, NotAscii);
    assign('a', 'z', Lower);
    assign('A', 'Z', Upper);
    assign('0', '9', Digit);
    assign('\t', '\r', Blank);
    assign(' ', ' ', Blank);
    assign('\n', '\n', Newline);
    assign('\r', '\r', Newline);
    assign('/', '/', Slash);
    return classes;
}();

template <Vocabulary vocabulary>
class AsciiPiece {
public:
    explicit AsciiPiece(std::string_view text) : m_text(text) {}

    size_t size() const
    {
        if (is(0, Letter))
            return word(0);
        if (is(0, Digit))
            return decided(is(1, Digit) ? (is(2, Digit) ? 3 : 2) : 1);
        if (is(0, NotAscii) || is(1, NotAscii))
            return 0;
        if (const size_t end = isO200k ? 0 : afterContraction(0); end > 0)
            return end;
        if (is(1, Letter) && !is(0, Newline))
            return word(1);
        if (is(0, Symbol) || (m_text[0] == ' ' && is(1, Symbol)))
            return symbols();
        return spaces();
    }

private:
    static constexpr bool isO200k = vocabulary == Vocabulary::O200k;

    bool is(size_t at, int classes) const { return at < m_text.size() && (byteClasses[uchar(m_text[at])] & classes); }
    size_t decided(size_t end) const { return is(end, NotAscii) ? 0 : end; }

    size_t skip(size_t at, int classes) const
    {
        while (is(at, classes))
            ++at;
        return at;
    }

    size_t afterContraction(size_t at) const
    {
        if (at == m_text.size() || m_text[at] != '\'')
            return at;
        const auto letter = [&](size_t i) { return is(i, Letter) ? m_text[i] | 0x20 : 0; };
        switch (letter(at + 1)) {
        case 's':
        case 't':
        case 'm':
        case 'd': return at + 2;
        case 'r':
        case 'v': return letter(at + 2) == 'e' ? at + 3 : at;
        case 'l': return letter(at + 2) == 'l' ? at + 3 : at;
        default: return at;
        }
    }

    size_t word(size_t start) const
    {
        if (!isO200k)
            return decided(skip(start, Letter));
        const size_t end = skip(skip(start, Upper), Lower);
        if (end == m_text.size() || m_text[end] != '\'')
            return decided(end);
        return is(end + 1, NotAscii) ? 0 : afterContraction(end); // The long s, U+017F, counts as an s.
    }

    size_t symbols() const
    {
        const size_t end = skip(1, Symbol);
        return is(end, NotAscii) ? 0 : skip(end, isO200k ? Newline | Slash : Newline);
    }

    size_t spaces() const
    {
        size_t end = 0;
        size_t afterNewline = 0;
        for (; is(end, Space); ++end)
            afterNewline = is(end, Newline) ? end + 1 : afterNewline;
        if (is(end, NotAscii))
            return 0;
        if (end == m_text.size() && (!isO200k || afterNewline == 0))
            return end;
        return afterNewline > 0 ? afterNewline : std::max<size_t>(end - 1, 1);
    }

    std::string_view m_text;
};

} // namespace

size_t asciiPieceSize(std::string_view text, Vocabulary vocabulary)
{
    return vocabulary == Vocabulary::O200k ? AsciiPiece<Vocabulary::O200k>(text).size()
                                           : AsciiPiece<Vocabulary::Cl100k>(text).size();
}

} // namespace workset
