#include "core/workspace/secrets.h"

#include <QRegularExpression>

#include <string_view>

namespace workset {

bool hasSecretName(const QString& path)
{
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::ExtendedPatternSyntaxOption;
    static const QRegularExpression secret(R"((?:\A|/) (?:
          \.env (?:rc)? (?:[._~-][^/]*)? | \.dev\.vars | \.flaskenv
        | id_(?:rsa|dsa|ecdsa|ed25519) (?:[_-][^/.]*)? (?:\.(?:bak|old))?
        | [._]netrc | \.(?:npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|my\.cnf|vault-token)
        | \.?credentials | \.secrets? | kubeconfig
        | \.?(?:credentials|secrets?) (?:\.[\w-]+)? \.(?:json|ya?ml|toml|ini|xml|csv|properties)
        | (?:client_secret|service[_-]?account) [^/]* \.json
        | [^/]+ \.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate|tfstate\.backup)
        | \.(?:ssh|aws|gnupg)/.+ | \.kube/config | \.docker/config\.json
        ) \z)",
                                           options);
    static const QRegularExpression example(R"((?:\A|[/._-]) (?:example|sample|template|tmpl|dist) (?:\.\w+)? \z)",
                                            options);
    return secret.match(path).hasMatch() && !example.match(path).hasMatch();
}

bool holdsPrivateKey(QByteArrayView text)
{
    // Between header and body come line ends (perhaps escaped), the quotes of source code, and "Name: value" lines.
    static const QRegularExpression key(
        R"(PRIVATE KEY(?: BLOCK)?-{4,5}(?:[\s"'`+,#*]|\\[rn]?|[A-Za-z-]+: [^\n\\]*+)*+[A-Za-z0-9+/]{40})"
        R"(|PuTTY-User-Key-File-\d: \S+\s+Encryption: |AGE-SECRET-KEY-1[A-Z0-9]{50})");
    const std::string_view bytes(text.data(), size_t(text.size()));
    for (const std::string_view mark : {"PRIVATE KEY", "PuTTY-User-Key", "AGE-SECRET-KEY"}) {
        if (bytes.find(mark) != std::string_view::npos)
            return key.match(QString::fromLatin1(text)).hasMatch();
    }
    return false;
}

} // namespace workset
