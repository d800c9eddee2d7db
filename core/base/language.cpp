#include "core/base/language.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/base/user_files.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

#include <atomic>
#include <mutex>

namespace workset {
namespace {

constexpr const char* languageSetting = "window/language";

std::atomic<Language> installed = Language::English;
thread_local std::optional<Language> threadLanguage;

/// One translator for both catalogues, so that a thread can be given a language of its own.
class Catalogues : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment, int n) const override
    {
        if (WordingIn::current() == Language::Chinese) {
            std::call_once(m_loaded, [this] { load(); });
            for (const QTranslator* catalogue : {&m_own, &m_qt}) {
                if (QString text = catalogue->translate(context, source, comment, n); !text.isEmpty())
                    return text;
            }
        }
        return n < 0 ? QString() : QString::fromUtf8(source).replace("(s)", n == 1 ? QString() : QString("s"));
    }

private:
    void load() const
    {
        if (!m_own.load(":/translations/workset_zh_CN.qm"))
            qFatal("the program was built without its translation");
        // Without Qt's catalogue, which is a package of its own, the standard buttons stay English.
        std::ignore = m_qt.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    mutable std::once_flag m_loaded;
    mutable QTranslator m_own;
    mutable QTranslator m_qt;
};

} // namespace

std::optional<Language> languageOfTag(const QString& tag)
{
    const QLocale locale(tag.trimmed().section(u'.', 0, 0).section(u'@', 0, 0));
    if (locale.language() == QLocale::English)
        return Language::English;
    if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
        return Language::Chinese;
    return std::nullopt;
}

Language systemLanguage(const QProcessEnvironment& environment)
{
    QString locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"})
        locale = locale.isEmpty() ? environment.value(QLatin1String(name)) : locale;
    // Scripts ask for the plain locale to get the same words everywhere.
    if (locale == "C" || locale == "POSIX")
        return Language::English;
    for (const QString& tag : environment.value("LANGUAGE").split(u':') + QStringList{locale}) {
        if (const std::optional<Language> language = languageOfTag(tag))
            return *language;
    }
    return Language::English;
}

std::optional<Language> savedLanguage()
{
    return languageOfTag(QSettings(configPath("settings.ini"), QSettings::IniFormat).value(languageSetting).toString());
}

Result<> saveLanguage(std::optional<Language> language)
{
    QSettings settings(configPath("settings.ini"), QSettings::IniFormat);
    if (language)
        settings.setValue(languageSetting, keyOf(*language));
    else
        settings.remove(languageSetting);
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return Error{Tr::tr("Cannot save the language in %1.").arg(settings.fileName())};
    return {};
}

Result<Language> wantedLanguage(const QProcessEnvironment& environment)
{
    const QString asked = environment.value(QLatin1String(languageVariable));
    if (asked.isEmpty())
        return savedLanguage().value_or(systemLanguage(environment));
    if (const std::optional<Language> language = languageOfTag(asked))
        return *language;
    return Error{Tr::tr("%1: expected one of %2, found “%3”")
                     .arg(QLatin1String(languageVariable), formatList(allKeys<Language>()), asked)};
}

void installLanguage(Language language)
{
    installed = language;
    QLocale::setDefault(language == Language::Chinese ? QLocale(QLocale::Chinese, QLocale::China)
                                                      : QLocale(QLocale::English, QLocale::UnitedStates));
    static QPointer<Catalogues> catalogues;
    if (!catalogues) {
        catalogues = new Catalogues(QCoreApplication::instance());
        QCoreApplication::installTranslator(catalogues);
    }
}

Language installedLanguage()
{
    return installed;
}

void installEnglish()
{
    installLanguage(Language::English);
}

WordingIn::WordingIn(Language language) : m_outer(std::exchange(threadLanguage, language))
{
    // The C library words "No space left on device" and the like by the system's locale.
    static const locale_t plainMessages = newlocale(LC_MESSAGES_MASK, "C", duplocale(LC_GLOBAL_LOCALE));
    m_outerLocale = uselocale(language == Language::English ? plainMessages : LC_GLOBAL_LOCALE);
}

WordingIn::~WordingIn()
{
    threadLanguage = m_outer;
    uselocale(m_outerLocale);
}

Language WordingIn::current()
{
    return threadLanguage.value_or(installed);
}

QString translatedData(const QString& english)
{
    if (WordingIn::current() == Language::English || english.contains(QChar::Null))
        return english;
    return QCoreApplication::translate("Data", english.toUtf8().constData());
}

} // namespace workset
