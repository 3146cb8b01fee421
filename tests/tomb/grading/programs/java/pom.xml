<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>coursework</groupId>
  <artifactId>shadow-treasure</artifactId>
  <version>1.0</version>
  <dependencies>
    <dependency>
      <groupId>io.github.eleanor-em</groupId>
      <artifactId>bagel</artifactId>
      <version>1.9.3</version>
    </dependency>
  </dependencies>
</project>
