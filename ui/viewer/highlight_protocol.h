#pragma once

#include <cstdint>

// What the viewer and workset-highlight say to each other, in the machine's byte order. The two may be built with
// different versions of Qt, so this header uses none.
namespace workset {

/// KSyntaxHighlighting's default styles, in its order.
enum class SyntaxStyle : std::uint8_t {
    Normal,
    Keyword,
    Function,
    Variable,
    ControlFlow,
    Operator,
    BuiltIn,
    Extension,
    Preprocessor,
    Attribute,
    Char,
    SpecialChar,
    String,
    VerbatimString,
    SpecialString,
    Import,
    DataType,
    DecVal,
    BaseN,
    Float,
    Constant,
    Comment,
    Documentation,
    Annotation,
    CommentVar,
    RegionMarker,
    Information,
    Warning,
    Alert,
    Error,
    Others,
};

/// Followed by the file name, then the text, both in UTF-8.
struct HighlightRequest {
    static constexpr std::uint32_t maxSize = 512'000;

    std::uint32_t nameSize = 0;
    std::uint32_t textSize = 0;
};

/// Followed by the spans, in order. Normal text has none.
struct HighlightReply {
    std::uint32_t spanCount = 0;
};

/// Bytes of one line of the text.
struct SyntaxSpan {
    std::uint32_t start = 0;
    std::uint32_t size : 24 = 0;
    std::uint32_t style : 8 = 0;
};

} // namespace workset
