language = cs
