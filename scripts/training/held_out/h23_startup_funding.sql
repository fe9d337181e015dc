-- today: 2024-07-09
CREATE TABLE companies AS SELECT 'c:'||i company_id,['Zen','Nova','Bright','Hyper','Blue','Quant','Loop','Terra','Swift','Echo','Kite','Opti','Luma','Vera','Flux','Pico','Astra','Nimb','Cog','Hive'][i%20+1]||['ly','base','stack','pay','works','wave','grid','path','mind','labs','ora','dock','leaf','forge','shift'][i//20+1] "name",pick(i,'c',['software','fintech','biotech','ecommerce','cleantech','edtech','games_video']) category_code,pick(i,'s',['operating','operating','operating','acquired','closed','ipo']) status,pick(i,'y',['San Francisco','New York','London','Berlin','Bangalore','Austin','Toronto']) city,CASE city WHEN 'London' THEN 'GBR' WHEN 'Berlin' THEN 'DEU' WHEN 'Bangalore' THEN 'IND' WHEN 'Toronto' THEN 'CAN' ELSE 'USA' END country_code,DATE '2011-01-01'+num(i,'f',0,2900)::INT founded_at,round(5+rnd(i,'e')**3*1800)::INT employee_count,round(10+rnd(i,'v')**6*4200,1) latest_valuation_musd,(rnd(i,'w')<.22)::INT has_female_founder,(rnd(i,'t')<.3)::INT is_top500,'https://'||lower("name")||'.example' homepage_url FROM range(300) t(i);
CREATE TABLE investors AS FROM (VALUES (1,'Redwood Capital','venture_capital'),(2,'Northstar Ventures','venture_capital'),(3,'Launchpad','accelerator'),(4,'Harbor Growth','private_equity'),(5,'Foundry Angels','angel_group'),(6,'Meridian Partners','venture_capital'),(7,'Telco Ventures','corporate')) t(investor_id,investor_name,investor_type);
CREATE TABLE funding_rounds AS SELECT 9000+k*4+j funding_round_id,'c:'||k company_id,DATE '2019-01-05'+(j*420+num(k,'d',0,600)+num(k*4+j,'e',0,140))::INT funded_at,['seed','series-a','series-b','series-c+'][j+1] funding_round_type,round([1.5,9,28,70][j+1]*(.3+rnd(k*4+j,'a')*1.5)*1e6,-3)::BIGINT raised_amount_usd,raised_amount_usd*num(k*4+j,'p',3,7) pre_money_valuation_usd,num(k*4+j,'n',1,8) participants,pick(k*4+j,'l',[1,2,6,3,4,5,7]) lead_investor_id,(j=0)::INT is_first_round FROM range(300) t(k),range(4) u(j) WHERE j<num(k,'r',1,4);
--? Total raised in 2023
SELECT sum(raised_amount_usd) FROM funding_rounds WHERE year(funded_at)=2023
--? How many fintech startups are there?
SELECT count(*) FROM companies WHERE category_code='fintech'
--? funding by sector
SELECT sum(raised_amount_usd) FROM funding_rounds JOIN companies USING(company_id) GROUP BY category_code
--? Average Series A size
SELECT avg(raised_amount_usd) FROM funding_rounds WHERE funding_round_type='series-a'
--? how many rounds this year
SELECT count(*) FROM funding_rounds WHERE year(funded_at)=2024
--? companies by country
SELECT count(*) FROM companies GROUP BY country_code
--? How much has Novapay raised?
SELECT sum(raised_amount_usd) FROM funding_rounds JOIN companies USING(company_id) WHERE name='Novapay'
--? average headcount of Berlin companies
SELECT avg(employee_count) FROM companies WHERE city='Berlin'
--? How many unicorns are there?
SELECT count(*) FROM companies WHERE latest_valuation_musd>=1000
SELECT count(*) FROM companies WHERE latest_valuation_musd>=1000 AND status='operating'
--? how many went bust
SELECT count(*) FROM companies WHERE status='closed'
--? Which backer does the most deals?
/*first*/ SELECT investor_name FROM funding_rounds JOIN investors ON investor_id=lead_investor_id GROUP BY 1 ORDER BY count(*) DESC
--? how much money went into German startups
SELECT sum(raised_amount_usd) FROM funding_rounds JOIN companies USING(company_id) WHERE country_code='DEU'
--? What share of companies got acquired?
/*among*/ SELECT avg((status='acquired')::INT) FROM companies
--? percent of funding that went to companies with a female founder
/*among*/ SELECT sum(raised_amount_usd*has_female_founder)/sum(raised_amount_usd) FROM funding_rounds JOIN companies USING(company_id)
--? IPO rate by category
SELECT avg((status='ipo')::INT) FROM companies GROUP BY category_code
--? Funding year by year
SELECT sum(raised_amount_usd) FROM funding_rounds GROUP BY year(funded_at)
--? London vs New York, total raised
/*among*/ SELECT sum(raised_amount_usd) FROM funding_rounds JOIN companies USING(company_id) WHERE city IN ('London','New York') GROUP BY city
--? Were there fewer rounds in 2022 than in 2021?
/*among*/ SELECT count(*) FROM funding_rounds WHERE year(funded_at) IN (2021,2022) GROUP BY year(funded_at)
--? Top 5 companies by money raised
SELECT name FROM funding_rounds JOIN companies USING(company_id) GROUP BY 1 ORDER BY sum(raised_amount_usd) DESC LIMIT 5
--? most valuable biotech company
/*first*/ SELECT name FROM companies WHERE category_code='biotech' ORDER BY latest_valuation_musd DESC
--? Total raised in 2023 >> by round type
SELECT sum(raised_amount_usd) FROM funding_rounds WHERE year(funded_at)=2023 GROUP BY funding_round_type
--? Average Series A size >> and seed?
SELECT avg(raised_amount_usd) FROM funding_rounds WHERE funding_round_type='seed'
--? How many fintech startups are there? >> only those still operating
SELECT count(*) FROM companies WHERE category_code='fintech' AND status='operating'
--? What is Novapay's annual revenue?
--? average founder age by sector
