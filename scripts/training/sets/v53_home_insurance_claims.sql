-- today: 2025-07-03
CREATE MACRO person(i) AS ['Amy','Ben','Carla','Dev','Elena','Femi','Greg','Hana','Ivan','Jill','Kofi','Lena','Marco','Nora','Omar','Priya','Quinn','Rosa','Sam','Tara','Umar','Vera','Wes','Yuki','Zoe','Alan','Beth','Colin','Dina','Eric','Faye','Glen','Holly','Isaac','Joan','Kurt','Lucy'][1+i%37]||' '||['Abbott','Barnes','Chen','Dawson','Evans','Flores','Gupta','Hughes','Ito','Jensen','Khan','Lopez','Murphy','Novak','Okafor','Patel','Reyes','Silva','Turner','Usman','Vogel','Walsh','Yang','Zimmer','Archer','Boyd','Costa','Doyle','Ellis','Foster','Grant','Hale','Irwin','Joyce','Keane','Lund','Moss','Nash','Ortiz','Pratt','Rowe'][1+(i*7)%41];
CREATE TABLE policies AS SELECT 'HP'||(50000+i) policy_ref, person(i) policyholder, pick(i,'r',['South East','Midlands','North West','Scotland','Wales']) region, pick(i,'t',['Semi-detached','Terraced','Detached','Flat','Bungalow']) property_type, pick(i,'c',['Combined','Buildings Only','Contents Only']) cover, DATE '2018-01-01'+num(i,'s',0,1800)::INT inception_date, num(i,'si',8,70)*10000 sum_insured, round(260+sum_insured*.0016+rnd(i,'p')*200,2) annual_premium, pick(i,'x',[250,100,500]) excess, pick(i,'ch',['Aggregator','Direct','Broker']) channel FROM range(1,1401) t(i);
CREATE TABLE claims AS SELECT * EXCLUDE(i) FROM (SELECT i,'CL'||(7000+i) claim_ref,'HP'||(50000+num(i,'p',1,1400)) policy_ref, DATE '2023-01-01'+num(i,'d',0,900)::INT loss_date, loss_date+num(i,'n',0,10)::INT notified_date, pick(i,'pe',['Escape of Water','Storm','Accidental Damage','Theft','Fire','Flood','Subsidence']) peril, pick(i,'h',['Gemma Holt','Arjun Rao','Liam Burke','Sian Price']) handler, round((200+rnd(i,'a')**3*6000)*CASE WHEN peril IN ('Fire','Flood','Subsidence') THEN 4 ELSE 1 END,2) amount_claimed, CASE WHEN notified_date>'2025-04-15' OR rnd(i,'o')<.06 THEN 'Open' WHEN rnd(i,'r')<.15 THEN 'Declined' ELSE 'Settled' END claim_status, CASE WHEN claim_status<>'Open' THEN notified_date+num(i,'c',5,75)::INT END closed_date, CASE WHEN claim_status='Settled' THEN round(amount_claimed*(.7+rnd(i,'pp')*.25),2) ELSE 0 END amount_paid, CASE WHEN claim_status='Open' THEN round(amount_claimed*.9,2) ELSE 0 END reserve_outstanding, CASE WHEN claim_status='Declined' THEN pick(i,'dr',['Wear and tear','Not covered','Non-disclosure']) END decline_reason, (rnd(i,'f')<.06)::INT fraud_referral FROM range(1,781) t(i));
CREATE VIEW _j AS FROM claims JOIN policies USING(policy_ref);
--? How many claims are open?
SELECT count(*) FROM _j WHERE claim_status='Open'
--? amount paid by peril
SELECT sum(amount_paid) FROM _j GROUP BY peril
--? claims notified last month
SELECT count(*) FROM _j WHERE strftime(notified_date,'%Y%m')='202506'
--? Total premium by region
SELECT sum(annual_premium) FROM policies GROUP BY region
--? average amount claimed for storm in Scotland
SELECT avg(amount_claimed) FROM _j WHERE peril='Storm' AND region='Scotland'
--? How many policies came through brokers?
SELECT count(*) FROM policies WHERE channel='Broker'
--? fraud referrals by handler
SELECT sum(fraud_referral) FROM _j GROUP BY handler
--? What have burst pipes and leaks cost us?
SELECT sum(amount_paid) FROM _j WHERE peril='Escape of Water'
SELECT sum(amount_paid+reserve_outstanding) FROM _j WHERE peril='Escape of Water'
--? how much have we set aside
SELECT sum(reserve_outstanding) FROM _j
--? how many burglaries in 2024
SELECT count(*) FROM _j WHERE peril='Theft' AND year(loss_date)=2024
SELECT count(*) FROM _j WHERE peril='Theft' AND year(notified_date)=2024
--? How long does it take us to wrap up a case?
SELECT avg(closed_date-notified_date) FROM _j
SELECT avg(closed_date-notified_date) FROM _j WHERE claim_status='Settled'
SELECT avg(closed_date-loss_date) FROM _j
--? What's our exposure in Wales?
SELECT sum(sum_insured) FROM policies WHERE region='Wales'
--? What percentage of claims do we decline?
/*among*/ SELECT avg((claim_status='Declined')::INT) FROM _j
/*among*/ SELECT avg((claim_status='Declined')::INT) FROM _j WHERE claim_status<>'Open'
--? paid as a share of claimed on settled claims
/*among*/ SELECT sum(amount_paid)/sum(amount_claimed) FROM _j WHERE claim_status='Settled'
--? what share of policies have had a claim
/*among*/ SELECT count(DISTINCT policy_ref)/1400 FROM claims
--? number of claims 2024 vs 2023
/*among*/ SELECT count(*) FROM _j WHERE year(loss_date)<2025 GROUP BY year(loss_date)
/*among*/ SELECT count(*) FROM _j WHERE year(notified_date)<2025 GROUP BY year(notified_date)
--? Are premiums higher for flats or bungalows?
/*among*/ SELECT avg(annual_premium) FROM policies WHERE property_type IN ('Flat','Bungalow') GROUP BY property_type
--? storm claims by quarter
SELECT count(*) FROM _j WHERE peril='Storm' GROUP BY year(loss_date),quarter(loss_date)
SELECT count(*) FROM _j WHERE peril='Storm' GROUP BY year(notified_date),quarter(notified_date)
--? 5 biggest claims paid
SELECT claim_ref FROM _j ORDER BY amount_paid DESC LIMIT 5
--? Which region has the most claims?
/*first*/ SELECT region FROM _j GROUP BY 1 ORDER BY count(*) DESC
--? How many claims are open? >> by handler
SELECT count(*) FROM _j WHERE claim_status='Open' GROUP BY handler
--? amount paid by peril >> only terraced houses
SELECT sum(amount_paid) FROM _j WHERE property_type='Terraced' GROUP BY peril
--? Which region has the most claims? >> and the fewest?
/*first*/ SELECT region FROM _j GROUP BY 1 ORDER BY count(*)
--? How much did we recover from reinsurers?
--? claims by age of policyholder
