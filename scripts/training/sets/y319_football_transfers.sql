-- today: 2025-09-09
-- weight: 3
-- offers: false
CREATE TABLE clubs AS SELECT i AS club_id, ['Ashton United','Bramley Town','Castleford City','Dunwich Rovers','Eastport','Fulwood Athletic','Real Montaña','Atlético Sur','Deportivo Lago','Costa Verde','Rheinfeld','Nordstadt','Eintracht Walde','Bergheim','Torrino','Porto Vecchio','Valdoro','San Marco'][i] AS club_name, CASE WHEN i<7 THEN 'England' WHEN i<11 THEN 'Spain' WHEN i<15 THEN 'Germany' ELSE 'Italy' END AS club_country, num(i,'c',18,72)*1000 AS stadium_capacity FROM range(1,19) t(i);
CREATE TABLE players AS SELECT 5000+i AS player_id, ['Luca','Mateo','Kai','Joao','Ibrahim','Theo','Nico','Sami','Diego','Emil','Yusuf','Owen','Rafael','Kofi','Jonas','Hugo','Milan','Enzo','Tariq','Felix'][1+i%20]||' '||['Silva','Moreno','Diallo','Weber','Rossi','Carter','Mensah','Dubois','Costa','Jansen','Ortega','Keller','Bianchi','Traore','Hughes','Lopes','Navarro','Fischer','Conti','Adeyemi','Martin','Vidal','Brandt','Greco','Palmer','Sousa','Ramos','Vogel','Ferri','Camara'][1+i//20] AS player_name, pick(i,'p',['Midfielder','Defender','Forward','Goalkeeper']) AS position, pick(i,'n',['Brazil','France','Argentina','Portugal','Netherlands','Nigeria','Senegal','Belgium']) AS nationality, num(i,'b',1991,2002) AS birth_year, CASE WHEN rnd(i,'f')<0.24 THEN 'Left' ELSE 'Right' END AS preferred_foot FROM range(0,600) t(i);
CREATE TABLE signings AS SELECT 80000+i AS transfer_id, p.player_id, 1+floor(rnd(i,'c')**1.35*18)::INT AS club_id, CASE WHEN rnd(i,'w')<0.74 THEN 'Summer' ELSE 'Winter' END AS transfer_window, CASE WHEN transfer_window='Summer' THEN make_date(num(i,'y',2020,2025),6,15)+num(i,'d',0,77)::INT ELSE make_date(num(i,'y',2020,2025),1,num(i,'d',1,31)) END AS signed_on, pick(i,'t',['Permanent','Permanent','Permanent','Loan','Free']) AS deal_type, year(signed_on)-birth_year AS age_at_signing, round(1e6+rnd(i,'v')**4*7e7,-4)::BIGINT AS market_value_eur, CASE deal_type WHEN 'Permanent' THEN round(market_value_eur*(0.7+rnd(i,'f')*0.8),-4)::BIGINT WHEN 'Free' THEN 0 END AS fee_eur, round(market_value_eur*(0.02+rnd(i,'a')*0.07),-3)::BIGINT AS agent_commission_eur, CASE WHEN deal_type='Loan' THEN 1 ELSE num(i,'l',2,6) END AS contract_years FROM range(0,1100) t(i) JOIN players p ON p.player_id=5000+i%600 ORDER BY signed_on;
--? Total transfer fees this year
SELECT sum(fee_eur) FROM signings WHERE year(signed_on)=2025
--? how many signings did Eastport make in 2024
SELECT count(*) FROM signings WHERE club_id=5 AND year(signed_on)=2024
--? Average fee by position
SELECT avg(fee_eur) FROM signings JOIN players USING(player_id) GROUP BY position
SELECT avg(fee_eur) FROM signings JOIN players USING(player_id) WHERE fee_eur>0 GROUP BY position
--? How many loan deals in August?
SELECT count(*) FROM signings WHERE deal_type='Loan' AND strftime(signed_on,'%Y-%m')='2025-08'
--? agent commission by club country
SELECT sum(agent_commission_eur) FROM signings JOIN clubs USING(club_id) GROUP BY club_country
--? How many players are from Brazil?
SELECT count(*) FROM players WHERE nationality='Brazil'
--? average contract length on permanent deals
SELECT avg(contract_years) FROM signings WHERE deal_type='Permanent'
--? Who splashed the most cash this summer?
/*first*/ SELECT club_name FROM signings JOIN clubs USING(club_id) WHERE year(signed_on)=2025 AND transfer_window='Summer' GROUP BY 1 ORDER BY sum(fee_eur) DESC
--? how much did the middlemen make last year?
SELECT sum(agent_commission_eur) FROM signings WHERE year(signed_on)=2024
--? What has Ashton United spent on strikers?
SELECT sum(fee_eur) FROM signings JOIN players USING(player_id) WHERE club_id=1 AND position='Forward'
--? How many teenagers were snapped up?
SELECT count(*) FROM signings WHERE age_at_signing<20
SELECT count(DISTINCT player_id) FROM signings WHERE age_at_signing<20
--? Who's the priciest keeper ever?
/*first*/ SELECT player_name FROM signings JOIN players USING(player_id) WHERE position='Goalkeeper' ORDER BY fee_eur DESC NULLS LAST
--? What share of signings are loans?
/*among*/ SELECT avg((deal_type='Loan')::INT) FROM signings
--? English clubs' share of total fees
/*among*/ SELECT sum(fee_eur) FILTER (club_country='England')/sum(fee_eur) FROM signings JOIN clubs USING(club_id)
--? what percent of players are left footed
/*among*/ SELECT avg((preferred_foot='Left')::INT) FROM players
--? transfer spending by year
SELECT sum(fee_eur) FROM signings GROUP BY year(signed_on)
--? Summer vs winter fees in 2024
/*among*/ SELECT sum(fee_eur) FROM signings WHERE year(signed_on)=2024 GROUP BY transfer_window
--? Did Torrino spend more than Rheinfeld?
/*among*/ SELECT sum(fee_eur) FROM signings WHERE club_id IN (11,15) GROUP BY club_id
--? Top 5 clubs by fees paid
SELECT club_name FROM signings JOIN clubs USING(club_id) GROUP BY 1 ORDER BY sum(fee_eur) DESC LIMIT 5
--? Which club signs the youngest players on average?
/*first*/ SELECT club_name FROM signings JOIN clubs USING(club_id) GROUP BY 1 ORDER BY avg(age_at_signing)
--? Total transfer fees this year >> just Spanish clubs
SELECT sum(fee_eur) FROM signings JOIN clubs USING(club_id) WHERE year(signed_on)=2025 AND club_country='Spain'
--? Top 5 clubs by fees paid >> in 2023 only
SELECT club_name FROM signings JOIN clubs USING(club_id) WHERE year(signed_on)=2023 GROUP BY 1 ORDER BY sum(fee_eur) DESC LIMIT 5
--? how many signings did Eastport make in 2024 >> what did they cost?
SELECT sum(fee_eur) FROM signings WHERE club_id=5 AND year(signed_on)=2024
SELECT sum(coalesce(fee_eur,0)+agent_commission_eur) FROM signings WHERE club_id=5 AND year(signed_on)=2024
--? Which signing scored the most goals?
--? average weekly wage by club
