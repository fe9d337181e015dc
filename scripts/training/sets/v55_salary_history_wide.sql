-- today: 2025-02-10
CREATE MACRO person(i) AS ['Amy','Ben','Carla','Dev','Elena','Femi','Greg','Hana','Ivan','Jill','Kofi','Lena','Marco','Nora','Omar','Priya','Quinn','Rosa','Sam','Tara','Umar','Vera','Wes','Yuki','Zoe','Alan','Beth','Colin','Dina','Eric','Faye','Glen','Holly','Isaac','Joan','Kurt','Lucy'][1+i%37]||' '||['Abbott','Barnes','Chen','Dawson','Evans','Flores','Gupta','Hughes','Ito','Jensen','Khan','Lopez','Murphy','Novak','Okafor','Patel','Reyes','Silva','Turner','Usman','Vogel','Walsh','Yang','Zimmer','Archer','Boyd','Costa','Doyle','Ellis','Foster','Grant','Hale','Irwin','Joyce','Keane','Lund','Moss','Nash','Ortiz','Pratt','Rowe'][1+(i*7)%41];
CREATE TABLE _b AS SELECT i, person(i) nm, pick(i,'d',['Engineering','Sales','Operations','Marketing','Finance','Legal']) fn, pick(i,'l',['London','Leeds','Bristol','Remote']) loc, pick(i,'g',[2,3,1,4,5,6]) g, pick(i,'s',['Male','Female']) sex, pick(i,'m',['Helen Marsh','Tariq Aziz','Paul Denny','Ingrid Sand','Chloe Webb']) mgr, DATE '2014-01-06'+num(i,'h',0,3990)::INT sd, 22000+g*9500+num(i,'b',0,9000)+CASE WHEN loc='London' THEN 6000 ELSE 0 END b, CASE WHEN year(sd)<=2022 THEN b END s22, (b*(1.02+rnd(i,'1')*.05))::INT b3, CASE WHEN year(sd)<=2023 THEN b3 END s23, (b3*(1.01+rnd(i,'2')*.05))::INT s24, CASE WHEN rnd(i,'z')<.12 THEN s24 ELSE (s24*(1.01+rnd(i,'3')*.06))::INT END s25, 32000+g*10500 mid, (s24*rnd(i,'bo')*.12)::INT bon, CASE WHEN rnd(i,'p')<.13 THEN 'Yes' ELSE 'No' END pro, pick(i,'r',['Low','Medium','High']) risk, pick(i,'pe',[5,3,8]) pen FROM range(1,521) t(i);
CREATE TABLE salary_history AS SELECT 'E'||(1000+i) "Staff No", nm "Name", fn "Function", loc "Office", 'Band '||g "Pay Band", sex "Gender", mgr "Line Manager", sd "Start Date", s22 "Salary 2022", s23 "Salary 2023", s24 "Salary 2024", s25 "Salary 2025", mid "Band Midpoint", bon "Bonus 2024", pen "Pension %", pro "Promoted 2024", risk "Flight Risk" FROM _b;
--? total salaries for 2024
SELECT sum(s24) FROM _b
--? Average 2025 salary by function
SELECT avg(s25) FROM _b GROUP BY fn
--? How many people are in Leeds?
SELECT count(*) FROM _b WHERE loc='Leeds'
--? bonus total for Sales
SELECT sum(bon) FROM _b WHERE fn='Sales'
--? how many engineers are high flight risk
SELECT count(*) FROM _b WHERE fn='Engineering' AND risk='High'
--? Staff by pay band
SELECT count(*) FROM _b GROUP BY g
--? median salary this year
SELECT median(s25) FROM _b
--? What does Tariq's team cost us now?
SELECT sum(s25) FROM _b WHERE mgr='Tariq Aziz'
--? how many got no raise this year
SELECT count(*) FROM _b WHERE s25=s24
--? How many work from home?
SELECT count(*) FROM _b WHERE loc='Remote'
--? new joiners last year
SELECT count(*) FROM _b WHERE year(sd)=2024
SELECT nm FROM _b WHERE year(sd)=2024
--? What do our lawyers make on average?
SELECT avg(s25) FROM _b WHERE fn='Legal'
--? promotion rate by gender
SELECT avg((pro='Yes')::INT) FROM _b GROUP BY sex
--? What share of the 2025 salary bill is London?
/*among*/ SELECT sum(s25) FILTER(loc='London')/sum(s25) FROM _b
--? bonus as a percent of 2024 salary
/*among*/ SELECT sum(bon)/sum(s24) FROM _b
/*among*/ SELECT avg(bon/s24) FROM _b
--? How much did total salaries rise from 2024 to 2025?
/*among*/ SELECT sum(s25)-sum(s24) FROM _b
/*among*/ SELECT sum(s25)/sum(s24)-1 FROM _b
--? average salary each year
/*among*/ SELECT avg(s22),avg(s23),avg(s24),avg(s25) FROM _b
--? Are bonuses bigger in Marketing or Finance?
/*among*/ SELECT avg(bon) FROM _b WHERE fn IN ('Marketing','Finance') GROUP BY fn
--? Who are our 5 best paid people?
SELECT nm FROM _b ORDER BY s25 DESC LIMIT 5
--? which manager has the most reports
/*first*/ SELECT mgr FROM _b GROUP BY 1 ORDER BY count(*) DESC
--? total salaries for 2024 >> and 2023?
SELECT sum(s23) FROM _b
--? How many people are in Leeds? >> by function
SELECT count(*) FROM _b WHERE loc='Leeds' GROUP BY fn
--? bonus total for Sales >> what's the average
SELECT avg(bon) FROM _b WHERE fn='Sales'
--? total salaries in 2020
--? How many people resigned last year?
