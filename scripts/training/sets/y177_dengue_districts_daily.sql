-- today: 2024-10-02
-- weight: 3
CREATE TABLE _d AS FROM (VALUES (1,'Port Amara',910000,60),(2,'Kelani',420000,31),(3,'Mirissa Hills',150000,6),(4,'Tanjore Bay',330000,38),(5,'Velor',260000,12),(6,'Sandakan East',88000,15),(7,'Ruwan',190000,9)) t(k,district,pop,b);
CREATE TABLE _a AS SELECT DATE '2024-01-01'+n::INT AS date,district,pop,floor(b*(0.25+exp(-pow((n-175-k*5)/45,2)))*(0.6+0.8*rnd(n*10+k,'c')))::INT AS c,(rnd(n*10+k,'d')<c/220)::INT AS d,c*3+num(n*10+k,'t',5,40+k*9) AS t,floor(c*0.2+rnd(n*10+k,'a')*2)::INT AS a FROM _d,range(274) r(n);
CREATE TABLE _b AS SELECT *,sum(a) OVER (PARTITION BY district ORDER BY date ROWS 4 PRECEDING) AS h FROM _a;
CREATE TABLE _c AS FROM _b UNION ALL SELECT date,'All districts',sum(pop),sum(c),sum(d),sum(t),sum(a),sum(h) FROM _b GROUP BY date;
CREATE TABLE dengue_daily AS SELECT date,district,c::INT AS new_cases,(sum(c) OVER w)::INT AS total_cases,d::INT AS new_deaths,(sum(d) OVER w)::INT AS total_deaths,t::INT AS new_tests,(sum(t) OVER w)::INT AS total_tests,a::INT AS admissions,h::INT AS in_hospital,pop::INT AS population FROM _c WINDOW w AS (PARTITION BY district ORDER BY date) ORDER BY 1,2;
--? How many cases have we had so far?
SELECT sum(new_cases) FROM dengue_daily WHERE district='All districts'
--? cases last month
SELECT sum(new_cases) FROM dengue_daily WHERE district='All districts' AND month(date)=9
--? Deaths by district
SELECT sum(new_deaths) FROM dengue_daily WHERE district<>'All districts' GROUP BY district
--? How many tests were done in Kelani in July?
SELECT sum(new_tests) FROM dengue_daily WHERE district='Kelani' AND month(date)=7
--? average daily cases in Port Amara
SELECT avg(new_cases) FROM dengue_daily WHERE district='Port Amara'
--? How many people are in hospital now?
SELECT in_hospital FROM dengue_daily WHERE district='All districts' AND date='2024-09-30'
--? What were total cases in Velor by the end of June?
SELECT total_cases FROM dengue_daily WHERE district='Velor' AND date='2024-06-30'
--? How many lives have we lost?
SELECT sum(new_deaths) FROM dengue_daily WHERE district='All districts'
--? When did the outbreak peak?
/*first*/ SELECT date FROM dengue_daily WHERE district='All districts' ORDER BY new_cases DESC
/*first*/ SELECT date_trunc('month',date)::DATE FROM dengue_daily WHERE district='All districts' GROUP BY 1 ORDER BY sum(new_cases) DESC
--? where is worst hit per head?
/*first*/ SELECT district FROM dengue_daily WHERE district<>'All districts' GROUP BY 1 ORDER BY sum(new_cases)/max(population) DESC
--? How many people live in Ruwan?
SELECT max(population) FROM dengue_daily WHERE district='Ruwan'
--? how many fell ill in Tanjore Bay in August
SELECT sum(new_cases) FROM dengue_daily WHERE district='Tanjore Bay' AND month(date)=8
--? What's the case fatality rate?
/*among*/ SELECT sum(new_deaths)/sum(new_cases) FROM dengue_daily WHERE district='All districts'
--? What share of cases were in Port Amara?
/*among*/ SELECT sum(new_cases) FILTER (district='Port Amara')/sum(new_cases) FROM dengue_daily WHERE district<>'All districts'
--? test positivity in June
/*among*/ SELECT sum(new_cases)/sum(new_tests) FROM dengue_daily WHERE district='All districts' AND month(date)=6
--? Cases by month
SELECT sum(new_cases) FROM dengue_daily WHERE district='All districts' GROUP BY month(date)
--? Were admissions lower in September than August?
/*among*/ SELECT sum(admissions) FROM dengue_daily WHERE district='All districts' AND month(date) IN (8,9) GROUP BY month(date)
/*among*/ SELECT sum(admissions*if(month(date)=9,1,-1)) FROM dengue_daily WHERE district='All districts' AND month(date) IN (8,9)
--? Kelani vs Tanjore Bay cases
/*among*/ SELECT sum(new_cases) FROM dengue_daily WHERE district IN ('Kelani','Tanjore Bay') GROUP BY district
--? Which district has had the most cases?
/*first*/ SELECT district FROM dengue_daily WHERE district<>'All districts' GROUP BY 1 ORDER BY sum(new_cases) DESC
--? top 3 districts for admissions last month
SELECT district FROM dengue_daily WHERE district<>'All districts' AND month(date)=9 GROUP BY 1 ORDER BY sum(admissions) DESC LIMIT 3
--? cases last month >> by district
SELECT sum(new_cases) FROM dengue_daily WHERE district<>'All districts' AND month(date)=9 GROUP BY district
--? How many tests were done in Kelani in July? >> and in Ruwan?
SELECT sum(new_tests) FROM dengue_daily WHERE district='Ruwan' AND month(date)=7
--? Which district has had the most cases? >> and the fewest?
/*first*/ SELECT district FROM dengue_daily WHERE district<>'All districts' GROUP BY 1 ORDER BY sum(new_cases)
--? How many cases were children?
--? How many people have been vaccinated?
