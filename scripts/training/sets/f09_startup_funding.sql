-- today: 2024-07-10
-- offers: false
CREATE TABLE companies AS SELECT i+1 AS company_id, ['Nova','Bright','Loop','Terra','Quant','Hive','Pixel','Vero','Kite','Atlas','Echo','Flux','Moss','Zen','Orbit','Cedar','Luma','Drift','Spark','Juno'][1+i%20]||['ly','base','wise','stack','path','works','grid','nest','flow','forge','mind','port','leaf','bit','lane'][1+i//20] AS company, pick(i,'s',['SaaS','Fintech','Healthtech','AI','Climate','E-commerce','Edtech']) AS vertical, pick(i,'c',['London','Berlin','Paris','Stockholm','Amsterdam','Madrid']) AS hq_city, num(i,'y',2012,2018) AS founded, 4+floor(rnd(i,'e')**3*900)::INT AS headcount, pick(i,'o',['operating','operating','operating','acquired','closed']) AS status, (rnd(i,'f')<0.24)::INT AS has_female_founder FROM range(0,300) t(i);
CREATE TABLE funding_rounds AS SELECT company_id*10+k AS round_id, company_id, ['Seed','Series A','Series B','Series C'][k] AS stage, DATE '2019-01-01'+(num(company_id,'d',0,700)+(k-1)*410+num(round_id,'j',0,70))::INT AS announced_on, CASE WHEN rnd(round_id,'u')>0.06 THEN round([1.5e6,8e6,25e6,70e6][k]*(0.3+rnd(round_id,'a')*1.5),-3)::BIGINT END AS amount_usd, CASE WHEN rnd(round_id,'vn')>0.2 THEN round(amount_usd*(4+rnd(round_id,'v')*7),-5)::BIGINT END AS post_money_usd, pick(round_id,'l',['Northlight Ventures','Basalt Capital','Firstmile','Oakline Partners','Redwing','Tandem Growth','Blue Fjord']) AS lead_investor, num(round_id,'n',1,9) AS investor_count FROM companies, range(1,5) t(k) WHERE k<=1+floor(rnd(company_id,'k')**1.2*4);
--? total raised in 2023
SELECT sum(amount_usd) FROM funding_rounds WHERE year(announced_on)=2023
--? # of rounds by stage
SELECT count(*) FROM funding_rounds GROUP BY stage
--? median seed round
SELECT median(amount_usd) FROM funding_rounds WHERE stage='Seed'
--? how many fintechs are based in Berlin
SELECT count(*) FROM companies WHERE vertical='Fintech' AND hq_city='Berlin'
--? funding by sector
SELECT sum(amount_usd) FROM funding_rounds JOIN companies USING(company_id) GROUP BY vertical
--? who led Terrabase's seed
SELECT lead_investor FROM funding_rounds JOIN companies USING(company_id) WHERE company='Terrabase' AND stage='Seed'
--? avg series B valuation
SELECT avg(post_money_usd) FROM funding_rounds WHERE stage='Series B'
--? deals Redwing led in 2022
SELECT count(*) FROM funding_rounds WHERE lead_investor='Redwing' AND year(announced_on)=2022
SELECT company FROM funding_rounds JOIN companies USING(company_id) WHERE lead_investor='Redwing' AND year(announced_on)=2022
--? how many startups went bust
SELECT count(*) FROM companies WHERE status='closed'
--? most active VC
/*first*/ SELECT lead_investor FROM funding_rounds GROUP BY 1 ORDER BY count(*) DESC
--? how much money went into climate
SELECT sum(amount_usd) FROM funding_rounds JOIN companies USING(company_id) WHERE vertical='Climate'
--? how many people do the Paris companies employ
SELECT sum(headcount) FROM companies WHERE hq_city='Paris'
--? how many rounds didn't disclose the size
SELECT count(*) FROM funding_rounds WHERE amount_usd IS NULL
--? how many unicorns do we have
SELECT count(DISTINCT company_id) FROM funding_rounds WHERE post_money_usd>=1e9
--? what share of companies have a woman founder
/*among*/ SELECT avg(has_female_founder) FROM companies
--? what % of all funding goes to London
/*among*/ SELECT sum(amount_usd) FILTER (hq_city='London')/sum(amount_usd) FROM funding_rounds JOIN companies USING(company_id)
--? acquisition rate by vertical
SELECT avg((status='acquired')::INT) FROM companies GROUP BY vertical
--? what fraction of startups made it to series A
/*among*/ SELECT count(DISTINCT company_id) FILTER (stage='Series A')/count(DISTINCT company_id) FROM funding_rounds
--? did funding drop from 2022 to 2023
/*among*/ SELECT sum(amount_usd) FROM funding_rounds WHERE year(announced_on) IN (2022,2023) GROUP BY year(announced_on)
--? are AI rounds bigger than SaaS rounds
/*among*/ SELECT avg(amount_usd) FROM funding_rounds JOIN companies USING(company_id) WHERE vertical IN ('AI','SaaS') GROUP BY vertical
--? Stockholm vs Amsterdam, number of startups
/*among*/ SELECT count(*) FROM companies WHERE hq_city IN ('Stockholm','Amsterdam') GROUP BY hq_city
--? 10 best funded companies
SELECT company FROM funding_rounds JOIN companies USING(company_id) GROUP BY 1 ORDER BY sum(amount_usd) DESC LIMIT 10
--? who raised the largest round of 2021
/*first*/ SELECT company FROM funding_rounds JOIN companies USING(company_id) WHERE year(announced_on)=2021 ORDER BY amount_usd DESC
--? biggest healthtech by staff
/*first*/ SELECT company FROM companies WHERE vertical='Healthtech' ORDER BY headcount DESC
--? average deal size year by year
SELECT avg(amount_usd) FROM funding_rounds GROUP BY year(announced_on)
--? how much has Novaly raised >> over how many rounds
SELECT count(*) FROM funding_rounds JOIN companies USING(company_id) WHERE company='Novaly'
--? companies per city >> exclude the closed ones
SELECT count(*) FROM companies WHERE status<>'closed' GROUP BY hq_city
--? total series A funding >> split by lead investor
SELECT sum(amount_usd) FROM funding_rounds WHERE stage='Series A' GROUP BY lead_investor
--? which startup has the highest revenue
--? average price paid for the acquired companies
