id: sql-injection
language: java
severity: warning
message: Put ? in the SQL, and set the value as a parameter.
note: A value that is pasted into a statement can change what the statement does.
rule:
  kind: method_invocation
  all:
    - has:
        field: name
        regex: '^(execute(Query|Update|LargeUpdate)?|addBatch|prepare(Statement|Call)|create(Native|SQL)?Query|query(For\w+)?|(batchU|u)pdate)$'
    - has: {field: arguments, has: {nthChild: 1, matches: built-text}}
    - inside: {stopBy: end, kind: program, regex: '\b(javax?\.sql|persistence|hibernate|jdbc)\b'}
    - inside:
        stopBy: end
        kind: block
        has:
          stopBy: end
          any: [{kind: string_literal}, {kind: identifier, regex: '^[A-Z_]+$'}]
          value: {regex: '(?i)^"+\s*(select|insert|update|delete|from|drop|create|alter|merge|call|truncate|grant|with)\b'}
examples:
  valid:
    - 'void f(java.sql.Connection db) throws Exception { db.prepareStatement("select * from " + TABLE + " where id = ?"); }'
    - 'void f(java.sql.Statement s) throws Exception { String table = "t"; s.execute("select * from " + table); }'
  invalid:
    - 'void f(java.sql.Statement s, String id) throws Exception { String sql = "delete from t where id = "; sql += id; s.execute(sql); }'
    - 'void f(java.sql.Statement s, String id) throws Exception { var b = new StringBuilder(); b.append("drop table ").append(id); s.execute(b.toString()); }'
    - 'static final String DROP = "drop table "; void f(java.sql.Statement s, String id) throws Exception { s.execute(DROP + id); }'
    - 'void f(java.sql.Statement s, String id) throws Exception { s.executeQuery("select * from t where id = " + id); }'
    - |
      void f(java.sql.Statement s, String id) throws Exception {
          String sql = String.format("delete from t where id = %s", id);
          s.execute(sql);
      }
---
id: command-injection
language: java
severity: warning
message: Pass the program and each argument as strings of their own, with no shell.
note: A value that is pasted into a command line can add arguments or commands to it.
rule:
  any:
    - pattern: $_.exec($COMMAND, $$$)
      any:
        - regex: 'getRuntime\(\)'
        - inside: {stopBy: end, kind: method_declaration, regex: '\bRuntime\s+\w'}
      has: {field: arguments, has: {nthChild: 1, matches: built-text}}
    - any: [{kind: argument_list}, {kind: array_initializer}]
      regex: '^.\s*"(/\w+)*/?((ba|z|da)?sh|cmd(\.exe)?)"\s*,\s*"(-c|/[cC])"'
      has: {nthChild: 3, any: [{matches: built-text}, {kind: identifier, matches: variable-text}]}
examples:
  valid:
    - 'void f() throws Exception { String folder = "/tmp"; Runtime.getRuntime().exec("ls " + folder); }'
    - 'void f(String file) throws Exception { new ProcessBuilder("ls", "--", file).start(); }'
    - 'void f() throws Exception { Runtime.getRuntime().exec("ls " + FOLDER); }'
  invalid:
    - 'void f(String file) throws Exception { Runtime.getRuntime().exec("ls " + file); }'
    - 'void f(String file) throws Exception { new ProcessBuilder("sh", "-c", "ls " + file).start(); }'
---
id: expression-injection
language: java
severity: warning
message: Pass the value as a variable or a filter argument, and not as part of the expression.
note: A value that is pasted into XPath, an LDAP filter or a script can change its meaning.
rule:
  any:
    - pattern: $A.evaluate($TEXT, $$$)
    - pattern: $A.compile($TEXT)
    - pattern: $A.eval($TEXT, $$$)
    - pattern: $A.search($_, $TEXT, $_)
  inside: {stopBy: end, kind: program, regex: '\bjavax\.(xml\.xpath|script|naming)\b'}
constraints:
  TEXT: {matches: built-text}
  A: {not: {regex: '^[A-Z]\w*[a-z]$'}}
where: $A is javax.xml.xpath.XPath or javax.script.ScriptEngine or javax.naming.directory.DirContext
examples:
  valid:
    - 'void f(javax.xml.xpath.XPath x) throws Exception { x.compile("//user[@id=$id]"); }'
  invalid:
    - 'void f(javax.xml.xpath.XPath x, String id) throws Exception { x.compile("//user[@id=" + id + "]"); }'
---
id: weak-cipher
language: java
severity: warning
message: Use AES/GCM/NoPadding or ChaCha20-Poly1305.
note: DES, Triple DES, RC2, RC4 and Blowfish have keys or blocks that are too short.
rule:
  pattern: javax.crypto.Cipher.getInstance($NAME, $$$)
constraints:
  NAME: {value: {regex: '(?i)^"(DES(ede)?|TripleDES|RC[24]|ARCFOUR|Blowfish)(/.*)?"$'}}
examples:
  valid: ['Object cipher = javax.crypto.Cipher.getInstance("AES/GCM/NoPadding");']
  invalid: ['Object cipher = javax.crypto.Cipher.getInstance("DES/CBC/PKCS5Padding");']
---
id: ecb-mode
language: java
severity: warning
message: Name a mode that authenticates, as in AES/GCM/NoPadding.
note: ECB, which is also what a bare AES means, turns equal blocks into equal ciphertext.
rule:
  pattern: javax.crypto.Cipher.getInstance($NAME, $$$)
constraints:
  NAME: {value: {regex: '(?i)^"AES(_\d+)?(/ECB/.*)?"$'}}
examples:
  valid: ['Object cipher = javax.crypto.Cipher.getInstance("RSA/ECB/OAEPPadding");']
  invalid: ['Object cipher = javax.crypto.Cipher.getInstance("AES");']
---
id: weak-hash
language: java
severity: warning
message: Use SHA-256 or stronger, unless a format prescribes this hash.
note: Two inputs with the same MD5 or SHA-1 hash can be made on purpose.
rule:
  any:
    - pattern: java.security.MessageDigest.getInstance($NAME, $$$)
    - pattern: java.security.Signature.getInstance($NAME, $$$)
constraints:
  NAME: {value: {regex: '(?i)^"(MD[245]|SHA-?1?)(with\w+)?"$'}}
examples:
  valid: ['Object hash = java.security.MessageDigest.getInstance("SHA-256");']
  invalid:
    - 'Object hash = java.security.MessageDigest.getInstance("MD5");'
    - 'class A { static final String NAME = "MD5"; Object hash = java.security.MessageDigest.getInstance(NAME); }'
---
id: short-key
language: java
severity: warning
message: Use a key of at least 2048 bits.
note: Shorter RSA, DSA and Diffie-Hellman keys are within reach of attack.
rule:
  pattern: $A.initialize($BITS, $$$)
constraints:
  BITS: {value: {regex: '^(512|768|1024|1536)$'}}
where: $A is java.security.KeyPairGenerator
examples:
  valid: ['void f(java.security.KeyPairGenerator keys) { keys.initialize(3072); }']
  invalid: ['void f(java.security.KeyPairGenerator keys) { keys.initialize(1024); }']
---
id: key-in-code
language: java
severity: warning
message: Read the key or the password from a key store or from the environment.
note: Everyone who has the code or the jar has the secret.
rule:
  kind: object_creation_expression, method_invocation
  any:
    - pattern: new javax.crypto.spec.SecretKeySpec($SECRET, $$$)
    - pattern: new javax.crypto.spec.PBEKeySpec($SECRET, $$$)
    - pattern: java.sql.DriverManager.getConnection($_, $_, $SECRET)
    - pattern: new java.net.PasswordAuthentication($_, $SECRET)
constraints:
  SECRET: {matches: fixed-bytes}
examples:
  valid: ['Object db = java.sql.DriverManager.getConnection(url, "app", System.getenv("DB_PASSWORD"));']
  invalid:
    - 'Object db = java.sql.DriverManager.getConnection(url, "app", "changeit");'
    - 'Object key = new javax.crypto.spec.SecretKeySpec("0123456789abcdef".getBytes(), "AES");'
    - 'class A { static final String KEY = "0123456789abcdef"; Object key = new javax.crypto.spec.SecretKeySpec(KEY.getBytes(), "AES"); }'
---
id: fixed-iv
language: java
severity: warning
message: Fill the initialisation vector from a SecureRandom for each message.
note: With a repeated one, equal messages look equal, and GCM gives away its authentication key.
rule:
  kind: object_creation_expression
  any:
    - pattern: new javax.crypto.spec.IvParameterSpec($IV)
    - pattern: new javax.crypto.spec.GCMParameterSpec($_, $IV)
constraints:
  IV: {matches: fixed-bytes}
examples:
  valid:
    - 'Object iv = new javax.crypto.spec.IvParameterSpec(random);'
    - 'Object f() { byte[] iv = new byte[16]; random.nextBytes(iv); return new javax.crypto.spec.IvParameterSpec(iv); }'
  invalid:
    - 'Object iv = new javax.crypto.spec.IvParameterSpec(new byte[16]);'
    - 'Object f() { byte[] iv = new byte[16]; return new javax.crypto.spec.IvParameterSpec(iv); }'
---
id: fixed-seed
language: java
severity: warning
message: Let SecureRandom seed itself.
note: With some providers, a seed that is known makes every number known.
rule:
  kind: object_creation_expression
  pattern: new java.security.SecureRandom($SEED)
constraints:
  SEED: {matches: fixed-bytes}
examples:
  valid: ['Object random = new java.security.SecureRandom();']
  invalid: ['Object random = new java.security.SecureRandom("seed".getBytes());']
---
id: trust-every-certificate
language: java
severity: warning
message: Throw CertificateException for a chain that you do not trust, or use the default trust manager.
note: An empty method accepts every server, so anyone on the way can read the connection.
rule:
  kind: method_declaration
  all:
    - has: {field: name, regex: '^checkServerTrusted$'}
    - has: {field: body, not: {has: {not: {any: [{kind: line_comment}, {kind: block_comment}, {regex: '^([{}]|return\s*;)$'}]}}}}
examples:
  valid: ['public void checkServerTrusted(X509Certificate[] chain, String type) { usual.checkServerTrusted(chain, type); }']
  invalid: ['public void checkServerTrusted(X509Certificate[] chain, String type) { /* Any will do. */ }']
---
id: trust-every-host
language: java
severity: warning
message: Keep the default host name verifier.
note: Without it, a valid certificate for any name passes for every server.
rule:
  kind: method_declaration, lambda_expression
  any:
    - pattern: boolean verify(String $_, SSLSession $_) { return true; }
    - kind: lambda_expression
      regex: '^\([^(),]+,[^(),]+\)\s*->\s*(true|\{\s*return true;\s*\})$'
      inside: {stopBy: {kind: block}, regex: '^[^{]*[hH]ost[nN]ameVerifier\b[^{]*(\{\s*return true;\s*\}[^{]*)?$'}
examples:
  valid: ['connection.setHostnameVerifier((host, session) -> usual.verify(host, session));']
  invalid:
    - 'connection.setHostnameVerifier((host, session) -> true);'
    - 'HostnameVerifier any = (host, session) -> { return true; };'
    - 'public boolean verify(String host, SSLSession session) { return true; }'
---
id: old-tls
language: java
severity: warning
message: Ask for TLS, TLSv1.2 or TLSv1.3.
note: SSL, and TLS before 1.2, have known attacks.
rule:
  pattern: javax.net.ssl.SSLContext.getInstance($NAME, $$$)
constraints:
  NAME: {value: {regex: '^"(SSL(v[23])?|TLSv1(\.1)?)"$'}}
examples:
  valid: ['Object tls = javax.net.ssl.SSLContext.getInstance("TLSv1.3");']
  invalid: ['Object tls = javax.net.ssl.SSLContext.getInstance("SSLv3");']
---
id: xml-external-entities
language: java
severity: warning
message: Turn off document types or external entities on this factory.
note: By default a document can make the parser read local files and fetch addresses.
rule:
  any:
    - pattern: javax.xml.parsers.DocumentBuilderFactory.newInstance()
    - pattern: javax.xml.parsers.SAXParserFactory.newInstance()
    - pattern: javax.xml.stream.XMLInputFactory.newInstance()
    - pattern: javax.xml.stream.XMLInputFactory.newFactory()
  inside:
    stopBy: end
    kind: program
    regex: '\.(parse|createXML\w+Reader)\('
    not: {regex: 'disallow-doctype|external-general|SECURE_PROCESSING|ACCESS_EXTERNAL|SUPPORT_DTD|EXTERNAL_ENTITIES|setEntityResolver'}
examples:
  valid:
    - |
      void f(java.io.File file) throws Exception {
          var factory = javax.xml.parsers.DocumentBuilderFactory.newInstance();
          factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
          factory.newDocumentBuilder().parse(file);
      }
  invalid:
    - 'Object document = javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file);'
---
id: archive-escape
language: java
severity: warning
message: Normalise the path, and check that it starts with the target directory.
note: An entry named ../../x is written outside the directory.
rule:
  kind: object_creation_expression, method_invocation
  any:
    - pattern: new java.io.File($$$, $NAME)
    - pattern: new java.io.FileOutputStream($NAME)
    - pattern: java.nio.file.Paths.get($_, $NAME)
    - pattern: java.nio.file.Path.of($_, $NAME)
    - pattern: $_.resolve($NAME)
  has:
    field: arguments
    has:
      any:
        - {not: {nthChild: 1}, value: {pattern: $ENTRY.getName()}}
        - {inside: {inside: {kind: method_invocation}}, value: {pattern: $ENTRY.getName()}}
        - value: {kind: binary_expression, has: {field: right, value: {pattern: $ENTRY.getName()}}}
  inside: {stopBy: end, kind: program, regex: '\b(Zip|Jar)Entry\b'}
  not: {inside: {stopBy: end, kind: method_declaration, regex: 'startsWith\(|contains\("\.\.'}}
where: $ENTRY is java.util.zip.ZipEntry
examples:
  valid:
    - |
      boolean f(java.nio.file.Path target, java.util.zip.ZipEntry entry) {
          return target.resolve(entry.getName()).normalize().startsWith(target);
      }
  invalid:
    - 'Object f(java.nio.file.Path target, java.util.zip.ZipEntry entry) { return target.resolve(entry.getName()); }'
    - 'Object f(String target, java.util.zip.ZipEntry entry) { String name = entry.getName(); return new java.io.File(target + "/" + name); }'
