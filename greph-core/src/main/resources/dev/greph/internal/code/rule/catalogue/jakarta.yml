id: jakarta-package
language: java
message: Use the package under jakarta.
note: Jakarta EE 9 renamed its packages. Those of the JDK and of JSR 305, such as javax.sql, keep their names.
rule:
  any: [{kind: identifier}, {kind: type_identifier}]
  regex: '^javax$'
  inside:
    stopBy:
      not: {any: [{kind: scoped_identifier}, {kind: scoped_type_identifier}, {kind: field_access}]}
    regex: >-
      (?x) ^(import\s+(static\s+)?)? javax\.(
      (activation|batch|decorator|ejb|el|enterprise|faces|inject|interceptor|jms|json|jws|mail|persistence|resource
      |servlet|validation|websocket|ws\.rs|xml\.(bind|soap|ws)|security\.(auth\.message|enterprise|jacc))\b
      | transaction\.[A-Z*]
      | annotation\.(security|sql|Generated|ManagedBean|PostConstruct|PreDestroy|Priority|Resources?)\b )
  not: {inside: {stopBy: end, kind: package_declaration}}
fix: jakarta
examples:
  valid:
    - 'import javax.sql.DataSource;'
    - 'import javax.transaction.xa.Xid;'
    - 'import javax.annotation.processing.Generated;'
  invalid:
    - code: "import javax.servlet.http.*;\nclass A extends HttpServlet { @javax.inject.Inject javax.mail.Session mail; }"
      fixed: "import jakarta.servlet.http.*;\nclass A extends HttpServlet { @jakarta.inject.Inject jakarta.mail.Session mail; }"
---
id: jakarta-left-over
language: java
severity: warning
message: Move this by hand, along with any XML files and service files that name javax.
note: A string may be a key that is stored somewhere, and a wildcard of javax.annotation may also bring in JSR 305.
rule:
  any:
    - kind: string_literal
      regex: '\bjavax[./](activation|ejb|el|enterprise|faces|inject|jms|json|mail|persistence|servlet|validation|websocket|ws|xml[./](bind|soap|ws))\b'
    - kind: block_comment
      regex: '@(link\w*|see|throws)\s+javax\.(activation|ejb|el|enterprise|faces|inject|jms|json|mail|persistence|servlet|validation|websocket|ws)\b'
    - {kind: import_declaration, regex: '\sjavax\.annotation\.\*'}
examples:
  valid: ['String key = "javax.net.ssl.trustStore";']
  invalid: ['String key = "javax.persistence.jdbc.url";', '/** See {@link javax.servlet.Filter}. */ class A {}']
