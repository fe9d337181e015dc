-- today: 2024-12-05
-- offers: false
CREATE TABLE _m AS SELECT i, num(i,'n',1500,42000) AS n, num(i,'hb',2,90) AS hb, num(i,'sb',5,160) AS sb, rnd(i,'pz')<0.4 AS pz FROM range(1,421) t(i);
CREATE TABLE mailings AS SELECT 'EM'||(1000+i) AS mailing_no, pick(i,'s1',['Fresh picks','Last chance','Just in','Our favourites','A little treat','Back in stock'])||' for '||pick(i,'s2',['the garden','the kitchen','the weekend','small spaces','cosy nights']) AS subject, pick(i,'t',['Newsletter','Promo','Product Launch','Win-back','Event Invite']) AS email_type, pick(i,'l',['All Subscribers','VIP','Lapsed','Trade','New Joiners']) AS list_name, DATE '2023-01-02'+((i-1)*698//419)::INT AS send_dt, pick(i,'h',[9,7,12,17,20]) AS send_hr, CASE WHEN pz THEN 'Y' ELSE 'N' END AS personalised, n AS sent, hb AS hard_bnc, sb AS soft_bnc, n-hb-sb AS delivered, (delivered*(0.16+rnd(i,'o')*0.22+pz::INT*0.04))::INT AS uniq_opens, (uniq_opens*(1.2+rnd(i,'to')*0.6))::INT AS tot_opens, (uniq_opens*(0.04+rnd(i,'c')*0.14))::INT AS uniq_clicks, (n*rnd(i,'u')*0.004)::INT AS unsubs, num(i,'sp',0,7) AS spam_rpts, round(uniq_clicks*rnd(i,'r')*9,2) AS attrib_rev FROM _m;
--? how many mailings went out in november this year
SELECT count(*) FROM mailings WHERE strftime(send_dt,'%Y-%m')='2024-11'
--? total delivered in 2023
SELECT sum(delivered) FROM mailings WHERE year(send_dt)=2023
--? unsubscribes by list
SELECT sum(unsubs) FROM mailings GROUP BY list_name
--? what was the subject line of EM1207
SELECT subject FROM mailings WHERE mailing_no='EM1207'
--? revenue per email type this year
SELECT sum(attrib_rev) FROM mailings WHERE year(send_dt)=2024 GROUP BY email_type
--? average clicks on a newsletter
SELECT avg(uniq_clicks) FROM mailings WHERE email_type='Newsletter'
--? hard bounces last quarter
SELECT sum(hard_bnc) FROM mailings WHERE send_dt BETWEEN '2024-07-01' AND '2024-09-30'
--? how many mailings had "last chance" in the subject
SELECT count(*) FROM mailings WHERE subject ILIKE '%last chance%'
--? when did we last email the VIPs
SELECT max(send_dt) FROM mailings WHERE list_name='VIP'
--? how many people opted out this year
SELECT sum(unsubs) FROM mailings WHERE year(send_dt)=2024
--? how many emails bounced altogether
SELECT sum(hard_bnc+soft_bnc) FROM mailings
--? what did the win-backs earn us
SELECT sum(attrib_rev) FROM mailings WHERE email_type='Win-back'
--? how many times have we been marked as junk
SELECT sum(spam_rpts) FROM mailings
--? how big is a typical send
SELECT avg(sent) FROM mailings
SELECT median(sent) FROM mailings
--? open rate by list
SELECT sum(uniq_opens)/sum(delivered) FROM mailings GROUP BY list_name
SELECT sum(uniq_opens)/sum(sent) FROM mailings GROUP BY list_name
SELECT avg(uniq_opens/delivered) FROM mailings GROUP BY list_name
--? click to open rate for promos
/*among*/ SELECT sum(uniq_clicks)/sum(uniq_opens) FROM mailings WHERE email_type='Promo'
/*among*/ SELECT avg(uniq_clicks/uniq_opens) FROM mailings WHERE email_type='Promo'
--? what's our delivery rate
/*among*/ SELECT sum(delivered)/sum(sent) FROM mailings
--? what fraction of mailings are personalized
/*among*/ SELECT avg((personalised='Y')::INT) FROM mailings
--? do personalised emails get opened more?
/*among*/ SELECT sum(uniq_opens)/sum(delivered) FROM mailings GROUP BY personalised
/*among*/ SELECT avg(uniq_opens/delivered) FROM mailings GROUP BY personalised
/*among*/ SELECT sum(uniq_opens)/sum(sent) FROM mailings GROUP BY personalised
--? revenue november 2024 vs november 2023
/*among*/ SELECT sum(attrib_rev) FROM mailings WHERE month(send_dt)=11 GROUP BY year(send_dt)
--? newsletter or promo, which makes more per mailing
/*among*/ SELECT avg(attrib_rev) FROM mailings WHERE email_type IN ('Newsletter','Promo') GROUP BY email_type
--? top 5 mailings by revenue
SELECT mailing_no FROM mailings ORDER BY attrib_rev DESC LIMIT 5
SELECT subject FROM mailings ORDER BY attrib_rev DESC LIMIT 5
--? best hour to send for open rate
/*first*/ SELECT send_hr FROM mailings GROUP BY 1 ORDER BY sum(uniq_opens)/sum(delivered) DESC
/*first*/ SELECT send_hr FROM mailings GROUP BY 1 ORDER BY avg(uniq_opens/delivered) DESC
--? which list do we mail most often
/*first*/ SELECT list_name FROM mailings GROUP BY 1 ORDER BY count(*) DESC
--? clicks by quarter since the start of 2023
SELECT sum(uniq_clicks) FROM mailings GROUP BY date_trunc('quarter',send_dt)
--? revenue from the trade list this year >> and last year
SELECT sum(attrib_rev) FROM mailings WHERE list_name='Trade' AND year(send_dt)=2023
--? total unsubs by email type >> make that an average per mailing
SELECT avg(unsubs) FROM mailings GROUP BY email_type
--? which mailing got the most clicks >> when was it sent?
/*first*/ SELECT send_dt FROM mailings ORDER BY uniq_clicks DESC
--? open rate for gmail vs outlook users
--? which link got clicked the most
