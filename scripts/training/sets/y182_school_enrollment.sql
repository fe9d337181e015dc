-- today: 2024-07-15
-- weight: 3
CREATE TABLE schools AS SELECT 2100+i AS SchoolCode,['Adams','Bayview','Cedar','Douglass','Edison','Franklin','Garfield','Hawthorne','Irving','Jefferson','Keller','Lincoln','Madison','Newton','Orchard','Parkside','Quincy','Roosevelt','Sunset','Tubman','Union','Valley','Whitman','Young'][i]||' High' AS SchoolName,['Metro','Lakeshore','Pine County','Red Rock'][1+i%4] AS District,(rnd(i,'c')<0.27)::INT AS Charter,(rnd(i,'t')<0.45)::INT AS TitleI,pick(i,'l',['Urban','Suburban','Rural']) AS Locale FROM range(1,25) t(i);
CREATE TABLE _e AS SELECT SchoolCode,y,g,SchoolCode*1000000+y*100+g AS j,floor(num(SchoolCode,'s',60,420)*(1-(g-9)*0.04)*(1-(y-2019)*0.012)*(0.92+0.16*rnd(j,'n')))::INT AS n,floor(n*(0.45+0.1*rnd(j,'f')))::INT AS f,floor(n*(0.15+TitleI*0.35+0.2*rnd(SchoolCode,'l')))::INT AS l,floor(n*0.2*rnd(SchoolCode,'e'))::INT AS e,floor(n*(0.08+0.08*rnd(j,'p')))::INT AS s FROM schools,range(2019,2025) a(y),range(9,13) b(g);
CREATE TABLE enrollment AS SELECT SchoolCode,y AS Year,coalesce('Grade '||g,'Total') AS Grade,sum(n)::INT AS Enrolled,sum(f)::INT AS Female,sum(n-f)::INT AS Male,sum(l)::INT AS FreeReducedLunch,sum(e)::INT AS EnglishLearners,sum(s)::INT AS SpecialEd FROM _e GROUP BY SchoolCode,y,ROLLUP(g) ORDER BY 2,1,g;
CREATE TABLE graduation AS SELECT SchoolCode,y AS Year,n AS CohortSize,floor(n*(0.7+0.22*rnd(SchoolCode,'g')+0.05*rnd(j,'g')))::INT AS Graduates,floor((n-Graduates)*0.6)::INT AS Dropouts,round(100*Graduates/n,1) AS GradRate FROM _e WHERE g=12;
--? How many students do we have?
SELECT sum(Enrolled) FROM enrollment WHERE Grade='Total' AND Year=2024
--? enrollment by district in 2024
SELECT sum(Enrolled) FROM enrollment JOIN schools USING(SchoolCode) WHERE Grade='Total' AND Year=2024 GROUP BY District
--? How many charter schools are there?
SELECT sum(Charter) FROM schools
--? Graduates in 2023
SELECT sum(Graduates) FROM graduation WHERE Year=2023
--? Students by grade at Lincoln High this year
SELECT Enrolled FROM enrollment JOIN schools USING(SchoolCode) WHERE Grade<>'Total' AND Year=2024 AND SchoolName='Lincoln High'
--? english learners in Metro in 2022
SELECT sum(EnglishLearners) FROM enrollment JOIN schools USING(SchoolCode) WHERE Grade='Total' AND Year=2022 AND District='Metro'
--? Average school size in 2024
SELECT avg(Enrolled) FROM enrollment WHERE Grade='Total' AND Year=2024
--? How many freshmen this year?
SELECT sum(Enrolled) FROM enrollment WHERE Grade='Grade 9' AND Year=2024
--? How many kids quit school in 2023?
SELECT sum(Dropouts) FROM graduation WHERE Year=2023
--? how many girls are at Edison now
SELECT Female FROM enrollment JOIN schools USING(SchoolCode) WHERE Grade='Total' AND Year=2024 AND SchoolName='Edison High'
--? Low-income kids in 2024
SELECT sum(FreeReducedLunch) FROM enrollment WHERE Grade='Total' AND Year=2024
--? Which campus handed out the most diplomas this year?
/*first*/ SELECT SchoolName FROM graduation JOIN schools USING(SchoolCode) WHERE Year=2024 ORDER BY Graduates DESC
--? What was our graduation rate in 2024?
/*among*/ SELECT sum(Graduates)/sum(CohortSize) FROM graduation WHERE Year=2024
/*among*/ SELECT 100*sum(Graduates)/sum(CohortSize) FROM graduation WHERE Year=2024
--? What share of students are in special ed this year?
/*among*/ SELECT sum(SpecialEd)/sum(Enrolled) FROM enrollment WHERE Grade='Total' AND Year=2024
--? percent of schools that are Title I
/*among*/ SELECT avg(TitleI) FROM schools
--? Enrollment trend
SELECT sum(Enrolled) FROM enrollment WHERE Grade='Total' GROUP BY Year
--? Does Lakeshore have fewer students in 2024 than in 2019?
/*among*/ SELECT sum(Enrolled) FROM enrollment JOIN schools USING(SchoolCode) WHERE Grade='Total' AND Year IN (2019,2024) AND District='Lakeshore' GROUP BY Year
/*among*/ SELECT sum(Enrolled*if(Year=2024,1,-1)) FROM enrollment JOIN schools USING(SchoolCode) WHERE Grade='Total' AND Year IN (2019,2024) AND District='Lakeshore'
--? urban vs rural dropouts in 2024
/*among*/ SELECT sum(Dropouts) FROM graduation JOIN schools USING(SchoolCode) WHERE Year=2024 AND Locale<>'Suburban' GROUP BY Locale
/*among*/ SELECT sum(Dropouts)/sum(CohortSize) FROM graduation JOIN schools USING(SchoolCode) WHERE Year=2024 AND Locale<>'Suburban' GROUP BY Locale
--? Our 3 biggest schools this year
SELECT SchoolName FROM enrollment JOIN schools USING(SchoolCode) WHERE Grade='Total' AND Year=2024 ORDER BY Enrolled DESC LIMIT 3
--? Which school had the lowest graduation rate in 2023?
/*first*/ SELECT SchoolName FROM graduation JOIN schools USING(SchoolCode) WHERE Year=2023 ORDER BY GradRate
--? How many students do we have? >> just in charters
SELECT sum(Enrolled) FROM enrollment JOIN schools USING(SchoolCode) WHERE Grade='Total' AND Year=2024 AND Charter=1
--? Graduates in 2023 >> by district
SELECT sum(Graduates) FROM graduation JOIN schools USING(SchoolCode) WHERE Year=2023 GROUP BY District
--? english learners in Metro in 2022 >> what about Red Rock
SELECT sum(EnglishLearners) FROM enrollment JOIN schools USING(SchoolCode) WHERE Grade='Total' AND Year=2022 AND District='Red Rock'
--? How many students per teacher?
--? graduation rate for boys
