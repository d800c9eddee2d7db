#pragma once

#include "core/base/keys.h"
#include "core/base/result.h"

#include <QProcessEnvironment>

#include <clocale>

namespace workset {

enum class Language : quint8 { English, Chinese };
constexpr auto keysOf(Language)
{
    return keyList("en", "zh_CN");
}

/// Overrides the settings and the system, for scripts and tests.
constexpr const char* languageVariable = "WORKSET_LANGUAGE";

/// Reads "zh_CN.UTF-8", "zh-Hans", "en_GB" and the like. Traditional Chinese is not one of Workset's languages.
std::optional<Language> languageOfTag(const QString& tag);
/// The first that Workset has among those that LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for, as gettext reads them.
Language systemLanguage(const QProcessEnvironment& environment);
/// The choice in the settings. None follows the system.
std::optional<Language> savedLanguage();
Result<> saveLanguage(std::optional<Language> language);
/// By the variable, else the settings, else the system.
Result<Language> wantedLanguage(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// Sets the language of Tr::tr, of Qt's own strings and of the default QLocale. It needs an application.
void installLanguage(Language language);
Language installedLanguage();

/// While one lives, its thread words everything in this language. Whatever may be stored or sent to a model is worded
/// in English, and goes through `shownText` or `shownLabel` on its way to the user.
class WordingIn {
public:
    explicit WordingIn(Language language);
    ~WordingIn();
    Q_DISABLE_COPY_MOVE(WordingIn)

    /// The language of this thread at the moment.
    static Language current();

private:
    std::optional<Language> m_outer;
    locale_t m_outerLocale;
};

/// `work`, bound to the language of the thread that hands it over, for a callback or another thread.
template <class Work>
auto inPresentLanguage(Work work)
{
    return [language = WordingIn::current(), work = std::move(work)](auto&&... arguments) {
        const WordingIn wording(language);
        return work(std::forward<decltype(arguments)>(arguments)...);
    };
}

/// A title or description from the built-in data files, such as a preset's. Any other text comes back as it is.
QString translatedData(const QString& english);

} // namespace workset
