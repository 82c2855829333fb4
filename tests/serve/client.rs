//! Just enough HTTP to talk to a server on loopback. The server's own tests and its benchmark use it too.
#![allow(dead_code)]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use serde_json::Value;

/// One connection, which is kept open.
pub struct Client(pub BufReader<TcpStream>);

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    /// The lines above the body, in lower case.
    pub head: String,
    pub text: String,
}

impl Client {
    pub fn new(port: u16) -> io::Result<Client> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        Ok(Client(BufReader::new(stream)))
    }

    /// `line` is a method and a path. Each of `headers` is a whole line.
    pub fn ask(&mut self, line: &str, headers: &[&str], body: &str) -> io::Result<Answer> {
        self.write(&request(line, headers, body))?;
        self.read()
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.0.get_mut().write_all(text.as_bytes())
    }

    pub fn read(&mut self) -> io::Result<Answer> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let status = head[9..12].parse().unwrap();
        let mut answer = Answer { status, head: head.to_lowercase(), text: String::new() };
        let mut body = vec![0; answer.header("content-length").map_or(0, |it| it.parse().unwrap())];
        self.0.read_exact(&mut body)?;
        answer.text = String::from_utf8_lossy(&body).into();
        Ok(answer)
    }
}

pub fn request(line: &str, headers: &[&str], body: &str) -> String {
    let host =
        if headers.iter().any(|it| it.starts_with("Host:")) { "" } else { "Host: localhost\r\n" };
    let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
    format!("{line} HTTP/1.1\r\n{host}{headers}Content-Length: {}\r\n\r\n{body}", body.len())
}

pub fn bearer(token: &str) -> String {
    format!("Authorization: Bearer {token}")
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    #[track_caller]
    pub fn is(self, status: u16) -> Answer {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Answer {
        assert!(self.text.contains(words), "no {words:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn lacks(self, words: &str) -> Answer {
        assert!(!self.text.contains(words), "{words:?} is in:\n{}", self.text);
        self
    }

    /// The JSON of a call that succeeded.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.is(200).text).unwrap()
    }

    /// What stands between `before` and `after`, the first time.
    #[track_caller]
    pub fn between(&self, before: &str, after: &str) -> String {
        let (_, rest) = self
            .text
            .split_once(before)
            .unwrap_or_else(|| panic!("no {before:?} in:\n{}", self.text));
        rest.split_once(after).unwrap().0.to_owned()
    }

    /// The value of a form's hidden field.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        self.between(&format!("name=\"{name}\" value=\""), "\"").replace("&quot;", "\"")
    }
}
