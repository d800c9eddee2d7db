#include "ui/viewer/text_theme.h"

#include <QFontDatabase>
#include <QFontMetricsF>

namespace workset {
namespace {

QColor translucent(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

QFont codeFont(const QFont& base)
{
    constexpr double scale = 0.92;

    const QString preferred = "JetBrains Mono";
    static const bool isInstalled = QFontDatabase::hasFamily(preferred);
    QFont font = isInstalled ? QFont(preferred) : QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    if (base.pixelSize() > 0)
        font.setPixelSize(qRound(base.pixelSize() * scale));
    else
        font.setPointSizeF(base.pointSizeF() * scale);
    // No ligatures: the reader is to see the characters that the model got.
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setKerning(false);
    return font;
}

TextTheme::TextTheme(const QPalette& palette, const QFont& base)
    : isDark(palette.color(QPalette::Base).lightness() < 128), background(palette.color(QPalette::Base)),
      text(palette.color(QPalette::Text)), muted(palette.color(QPalette::PlaceholderText)),
      selection(translucent(palette.color(QPalette::Active, QPalette::Highlight), isDark ? 105 : 64)),
      currentLine(translucent(text, 11)), mark(translucent(QColor(0xF5B81F), isDark ? 36 : 50)),
      markEdge(QColor(0xE69F00)), font(codeFont(base)), shapingFont(font)
{
    shapingFont.setStyleStrategy(QFont::PreferDefault);
    const int strength = isDark ? 62 : 46;
    tokenTints = {translucent(QColor(0x3B82F6), strength), translucent(QColor(0xF59E0B), strength),
                  translucent(QColor(0x10B981), strength), translucent(QColor(0xD957C8), strength)};

    const QFontMetricsF metrics(font);
    columnWidth = std::max(1.0, metrics.horizontalAdvance(u'0'));
    rowHeight = std::max(1, qRound(metrics.height() * 1.18));
    baseline = qRound((rowHeight - metrics.height()) / 2 + metrics.ascent());
}

QFont TextTheme::wideFont() const
{
    QFont wide = shapingFont;
    wide.setLetterSpacing(QFont::AbsoluteSpacing, 2 * columnWidth - QFontMetricsF(font).horizontalAdvance(u'中'));
    return wide;
}

QColor TextTheme::colourOf(SyntaxStyle style) const
{
    const auto pick = [this](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    using enum SyntaxStyle;
    switch (style) {
    case Keyword:
    case ControlFlow:
    case Import: return pick(0x8234C5, 0xC9A0F5);
    case Function: return pick(0x1D56C9, 0x82B4FF);
    case BuiltIn:
    case Extension:
    case DataType: return pick(0x0A6E80, 0x67CCDA);
    case Char:
    case String:
    case VerbatimString:
    case SpecialString: return pick(0x1A7338, 0x95D39B);
    case DecVal:
    case BaseN:
    case Float:
    case Constant:
    case SpecialChar: return pick(0xAD4A08, 0xF2AD72);
    case Preprocessor:
    case Annotation:
    case Others: return pick(0xA82D6E, 0xF096BE);
    case Variable:
    case Attribute: return pick(0x34497E, 0xB4C6EE);
    case Comment:
    case Documentation:
    case CommentVar:
    case RegionMarker: return pick(0x656E7D, 0x8F99A9);
    case Information:
    case Warning: return pick(0x8A5D00, 0xE6C26B);
    case Alert: return pick(0xC0271D, 0xFF8E85);
    // An excerpt often starts in the middle of a construct, so what the parser calls an error seldom is one.
    case Error:
    case Normal:
    case Operator: break;
    }
    return text;
}

} // namespace workset
