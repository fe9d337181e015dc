-- today: 2025-12-03
-- weight: 3
CREATE TABLE funds AS FROM (VALUES ('SCH','Scholarships',250000),('ATH','Athletics',120000),('LIB','Library',80000),('RES','Research',100000),('ART','Arts',60000)) t(fund_code,fund_name,annual_goal);
CREATE TABLE donors AS SELECT 7000+i AS donor_id, ['Alan','Bea','Cyrus','Dora','Eli','Faye','Gus','Hana','Ivan','Joy','Ken','Lena','Max','Nina','Otto'][i%15+1]||' '||['Abbott','Brandt','Cho','Dale','Engel','Fry','Gomez','Hsu','Ito','Judd','Kerr','Lund'][i//15+1] AS donor_name, pick(i,'t',['Alumni','Alumni','Parent','Faculty','Friend']) AS constituency, pick(i,'s',['Ohio','Michigan','Illinois','New York','Texas']) AS state, CASE WHEN constituency='Alumni' THEN num(i,'y',1970,2020) END AS class_year FROM range(180) t(i);
CREATE TABLE gifts AS SELECT 'G'||(30000+i) AS gift_id, DATE '2023-01-01'+num(i,'d',0,1064)::INT AS gift_date, 7000+num(i,'dn',0,179) AS donor_id, pick(i,'f',['SCH','ATH','RES','LIB','ART']) AS fund_code, pick(i,'a',['Email','Phonathon','Direct Mail','Gala','Website']) AS appeal, pick(i,'p',['Card','Check','ACH','Stock']) AS pay_method, round(20+rnd(i,'v')**6*4800) AS gift_amount, CASE WHEN rnd(i,'m')<.12 THEN gift_amount ELSE 0 END AS employer_match, CASE WHEN pay_method='Card' THEN round(gift_amount*.029,2) ELSE 0 END AS processing_fee, (rnd(i,'r')<.25)::INT AS is_recurring, CASE WHEN rnd(i,'k')<.9 THEN 'Sent' ELSE 'Not sent' END AS thank_you_letter FROM range(2200) t(i);
--? How much have we raised this year?
SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2025
SELECT sum(gift_amount+employer_match) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2025
--? How much have we raised this year? >> by fund
SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2025 GROUP BY fund_code
SELECT sum(gift_amount+employer_match) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2025 GROUP BY fund_code
--? Number of gifts last month
SELECT count(*) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE (year(gift_date)=2025 AND month(gift_date)=11)
--? Number of gifts last month >> from parents
SELECT count(*) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE (year(gift_date)=2025 AND month(gift_date)=11) AND constituency='Parent'
--? Average gift by appeal
SELECT avg(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) GROUP BY appeal
--? How many donors live in Texas?
SELECT count(*) FROM donors WHERE state='Texas'
--? How many donors live in Texas? >> how much have they given?
SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE state='Texas'
--? Athletics gift total 2024
SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2024 AND fund_code='ATH'
--? Athletics gift total 2024 >> and the library?
SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2024 AND fund_code='LIB'
--? processing fees this year
SELECT sum(processing_fee) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2025
--? What's the goal for Scholarships?
SELECT annual_goal FROM funds WHERE fund_code='SCH'
--? How many different donors gave in October?
SELECT count(DISTINCT donor_id) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE (year(gift_date)=2025 AND month(gift_date)=10)
--? How many gifts haven't we acknowledged?
SELECT count(*) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE thank_you_letter='Not sent'
--? what have former students given us this year
SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2025 AND constituency='Alumni'
--? What percent of gifts are recurring?
/*among*/ SELECT (SELECT count(*) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE is_recurring=1)/(SELECT count(*) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code))
--? Gala share of money raised in 2024
/*among*/ SELECT (SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE appeal='Gala' AND year(gift_date)=2024)/(SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2024)
--? What share of donors are faculty?
/*among*/ SELECT (SELECT count(*) FROM donors WHERE constituency='Faculty')/(SELECT count(*) FROM donors)
--? Employer match as a percent of gift amount
/*among*/ SELECT sum(employer_match)/sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code)
--? Giving by month this year
SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2025 GROUP BY date_trunc('month',gift_date)
--? How did giving change from 2023 to 2024?
/*among*/ SELECT (SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2023) UNION ALL SELECT (SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2024)
/*among*/ SELECT (SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2024)-(SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2023)
/*among*/ SELECT (SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2024)/(SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2023)-1
--? Email vs direct mail total
/*among*/ SELECT sum(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE appeal IN('Email','Direct Mail') GROUP BY appeal
--? Is the average gift bigger from parents or alumni?
/*among*/ SELECT avg(gift_amount) FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE constituency IN('Parent','Alumni') GROUP BY constituency
/*first*/ SELECT constituency FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE constituency IN('Parent','Alumni') GROUP BY constituency ORDER BY avg(gift_amount) DESC NULLS LAST LIMIT 1
--? Top 10 donors
SELECT donor_name FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) GROUP BY donor_name ORDER BY sum(gift_amount) DESC NULLS LAST LIMIT 10
--? Top 10 donors >> just this year
SELECT donor_name FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2025 GROUP BY donor_name ORDER BY sum(gift_amount) DESC NULLS LAST LIMIT 10
--? Which fund raised the least in 2024?
/*first*/ SELECT fund_name FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2024 GROUP BY fund_name ORDER BY sum(gift_amount) ASC NULLS LAST LIMIT 1
--? Which fund raised the least in 2024? >> and the most
/*first*/ SELECT fund_name FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE year(gift_date)=2024 GROUP BY fund_name ORDER BY sum(gift_amount) DESC NULLS LAST LIMIT 1
--? Which class year has given the most?
/*first*/ SELECT class_year FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) WHERE class_year IS NOT NULL GROUP BY class_year ORDER BY sum(gift_amount) DESC NULLS LAST LIMIT 1
--? most used payment method
/*first*/ SELECT pay_method FROM gifts JOIN donors USING(donor_id) JOIN funds USING(fund_code) GROUP BY pay_method ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? What did the gala cost to put on?
--? How much is outstanding in pledges?
