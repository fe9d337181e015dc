-- today: 2018-01-04
CREATE TABLE sales_teams AS FROM (VALUES ('Darcel Schlecht','Melvin Marxen','Central'),('Vicki Laflamme','Celia Rouche','West'),('Anna Snelling','Dustin Brinkmann','Central'),('Kary Hendrixson','Summer Sewald','West'),('Cassey Cress','Rocco Neubert','East'),('Zane Levy','Summer Sewald','West'),('Corliss Cosme','Cara Losch','East'),('Moses Frase','Dustin Brinkmann','Central'),('Reed Clapper','Rocco Neubert','East'),('Hayden Neloms','Celia Rouche','West'),('Carl Lin','Summer Sewald','West'),('Natalya Ivanova','Rocco Neubert','East')) t(sales_agent,manager,regional_office);
CREATE TABLE products AS FROM (VALUES ('GTX Basic','GTX',550),('MG Special','MG',55),('GTX Pro','GTX',4821),('MG Advanced','MG',3393),('GTX Plus Basic','GTX',1096),('GTX Plus Pro','GTX',5482),('GTK 500','GTK',26768)) t(product,series,sales_price);
CREATE TABLE _n AS SELECT ['Kan-code','Hottechi','Konex','Condax','Dontechi','Codehow','Rangreen','Treequote','Isdom','Plexzap','Betatech','Cancity','Funholding','Scotfind','Goodsilron','Lexiqvolax','Ron-tech','Warephase','Zumgoity','Acme Corporation','Finhigh','Streethex','Bioplex','Sumace'] n;
CREATE TABLE accounts AS SELECT n[i] AS account,['retail','technology','medical','software','finance','marketing'][1+i%6] AS sector,num(i,'y',1979,2015) AS year_established,num(i,'r',5000,900000)/100 AS revenue,(revenue*(1+rnd(i,'e')))::INT AS employees,pick(i,'l',['United States','United States','United States','Japan','Germany','Korea']) AS office_location,CASE WHEN i IN (6,13,21) THEN 'Acme Corporation' END AS subsidiary_of FROM _n,range(1,25) t(i);
CREATE TABLE sales_pipeline AS SELECT upper(left(md5('o'||i),8)) AS opportunity_id,pick(i,'a',['Darcel Schlecht','Vicki Laflamme','Anna Snelling','Kary Hendrixson','Cassey Cress','Zane Levy','Corliss Cosme','Moses Frase','Reed Clapper','Hayden Neloms']) AS sales_agent,product,pick(i,'c',n) AS account,CASE WHEN rnd(i,'s')<0.06 THEN 'Prospecting' WHEN rnd(i,'s')<0.12 OR e+d>DATE '2017-12-31' THEN 'Engaging' WHEN rnd(i,'w')<0.62 THEN 'Won' ELSE 'Lost' END AS deal_stage,CASE WHEN deal_stage<>'Prospecting' THEN e END AS engage_date,CASE WHEN deal_stage IN ('Won','Lost') THEN e+d END AS close_date,CASE deal_stage WHEN 'Won' THEN (sales_price*(0.82+0.3*rnd(i,'v')))::INT WHEN 'Lost' THEN 0 END AS close_value FROM (SELECT i,DATE '2017-01-02'+num(i,'e',0,355)::INT e,(1+120*rnd(i,'d')**1.5)::INT d,CASE WHEN rnd(i,'k')<0.012 THEN 'GTK 500' ELSE pick(i,'p',['GTX Basic','MG Special','GTX Pro','MG Advanced','GTX Plus Basic','GTX Plus Pro']) END product FROM range(2200) t(i)) JOIN products USING(product),_n ORDER BY e;
CREATE VIEW _s AS SELECT *,close_value v,deal_stage='Won' w,quarter(close_date) q FROM sales_pipeline JOIN products USING(product) JOIN accounts USING(account) JOIN sales_teams USING(sales_agent);
--? opportunities by stage
SELECT count(*) FROM _s GROUP BY deal_stage
--? total value of won deals
SELECT sum(v) FROM _s
--? top 3 reps by closed value
SELECT sales_agent,sum(v) FROM _s GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? How many deals did Zane lose?
SELECT count(*) FROM _s WHERE sales_agent='Zane Levy' AND deal_stage='Lost'
--? won value by regional office
SELECT sum(v) FROM _s GROUP BY regional_office
--? who does Moses Frase report to
SELECT manager FROM sales_teams WHERE sales_agent='Moses Frase'
--? average won deal size for GTX Pro
SELECT avg(v) FROM _s WHERE w AND product='GTX Pro'
--? which account has the most employees
/*first*/ SELECT account FROM accounts ORDER BY employees DESC
--? deals won in december
SELECT count(*) FROM _s WHERE w AND month(close_date)=12
SELECT opportunity_id FROM _s WHERE w AND month(close_date)=12
--? how much have we sold to medical companies
SELECT sum(v) FROM _s WHERE sector='medical'
--? how many opportunities are still open
SELECT count(*) FROM _s WHERE close_date IS NULL
--? subsidiaries of Acme
SELECT account FROM accounts WHERE subsidiary_of IS NOT NULL
--? largest deal we closed
/*among*/ SELECT max(v) FROM _s
--? Which manager's team won the most deals?
/*first*/ SELECT manager FROM _s WHERE w GROUP BY 1 ORDER BY count(*) DESC
--? win rate
/*among*/ SELECT avg(w::INT) FROM _s WHERE q IS NOT NULL
/*among*/ SELECT avg(w::INT) FROM _s
--? win rate per product
SELECT avg(w::INT) FROM _s WHERE q IS NOT NULL GROUP BY product
SELECT avg(w::INT) FROM _s GROUP BY product
--? bookings by quarter
SELECT sum(v) FROM _s WHERE w GROUP BY q
--? east vs west number of wins
/*among*/ SELECT count(*) FROM _s WHERE w AND regional_office<>'Central' GROUP BY regional_office
--? share of closed value from the MG series
/*among*/ SELECT sum(v) FILTER(series='MG')/sum(v) FROM _s
--? growth in won value Q3 to Q4
/*among*/ SELECT sum(v) FILTER(q=4)/sum(v) FILTER(q=3)-1 FROM _s
/*among*/ SELECT sum(v) FILTER(q=4)-sum(v) FILTER(q=3) FROM _s
--? average sales cycle in days for won deals
SELECT avg(close_date-engage_date) FROM _s WHERE w
--? agents with no opportunities
SELECT sales_agent FROM sales_teams ANTI JOIN sales_pipeline USING(sales_agent)
--? how many won deals closed below list price
SELECT count(*) FROM _s WHERE w AND v<sales_price
--? how many deals took more than 90 days to close
SELECT count(*) FROM _s WHERE close_date-engage_date>90
SELECT count(*) FROM _s WHERE w AND close_date-engage_date>90
--? opportunities by stage >> just Hottechi
SELECT count(*) FROM _s WHERE account='Hottechi' GROUP BY deal_stage
--? How many deals did Zane lose? >> and win?
SELECT count(*) FROM _s WHERE sales_agent='Zane Levy' AND w
--? total value of won deals >> by sector
SELECT sum(v) FROM _s GROUP BY sector
--? which competitor do we lose to most
--? deals by lead source
--? quota attainment by rep
