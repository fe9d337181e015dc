-- today: 2003-01-10
-- weight: 3
CREATE TABLE Arrests AS FROM rdataset('carData/Arrests');
--? How many arrests did we make in 2000?
SELECT count(*) FROM Arrests WHERE year=2000
--? average age of those arrested
SELECT avg(age) FROM Arrests
--? arrests by sex
SELECT count(*) FROM Arrests GROUP BY sex
--? How many people were released last year?
SELECT count(*) FROM Arrests WHERE released='Yes' AND year=2002
--? non-citizens arrested in 1999
SELECT count(*) FROM Arrests WHERE citizen='No' AND year=1999
--? average number of checks by colour
SELECT avg(checks) FROM Arrests GROUP BY colour
--? How many were over 40?
SELECT count(*) FROM Arrests WHERE age>40
--? how many minors did we pick up?
SELECT count(*) FROM Arrests WHERE age<18
--? How many were out of work?
SELECT count(*) FROM Arrests WHERE employed='No'
--? how many did we keep in custody?
SELECT count(*) FROM Arrests WHERE released='No'
--? How old was the youngest kid we booked?
SELECT min(age) FROM Arrests
--? how many women did we let go?
SELECT count(*) FROM Arrests WHERE sex='Female' AND released='Yes'
--? What's our release rate?
/*among*/ SELECT avg((released='Yes')::INT) FROM Arrests
--? What percentage of arrests in 2001 were of Black people?
/*among*/ SELECT avg((colour='Black')::INT) FROM Arrests WHERE year=2001
--? share of men arrested who had a job
/*among*/ SELECT avg((employed='Yes')::INT) FROM Arrests WHERE sex='Male'
--? Are white people more likely to be released than Black people?
/*among*/ SELECT avg((released='Yes')::INT) FILTER(colour='White'),avg((released='Yes')::INT) FILTER(colour='Black') FROM Arrests
--? arrests over the years
SELECT count(*) FROM Arrests GROUP BY year
--? How much did arrests rise from 1998 to 2001?
/*among*/ SELECT count(*) FILTER(year=2001)-count(*) FILTER(year=1998) FROM Arrests
/*among*/ SELECT count(*) FILTER(year=2001)/count(*) FILTER(year=1998)-1 FROM Arrests
/*among*/ SELECT count(*) FILTER(year=2001),count(*) FILTER(year=1998) FROM Arrests
--? Which year had the lowest release rate?
/*first*/ SELECT year FROM Arrests GROUP BY 1 ORDER BY avg((released='Yes')::INT)
--? the 3 most common ages
SELECT age FROM Arrests GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many arrests did we make in 2000? >> how many of them were female?
SELECT count(*) FROM Arrests WHERE year=2000 AND sex='Female'
--? average age of those arrested >> by year
SELECT avg(age) FROM Arrests GROUP BY year
--? non-citizens arrested in 1999 >> all years together
SELECT count(*) FROM Arrests WHERE citizen='No'
--? How many were convicted?
--? arrests in March 2001
